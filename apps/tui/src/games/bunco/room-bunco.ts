import { playInRoom } from "../../play/play-in-room.tsx";
import { BuncoScreen } from "./bunco-screen.tsx";

/** Quick Bunco in a room. */
export const RoomGame = playInRoom(BuncoScreen);
