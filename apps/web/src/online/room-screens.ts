import type { RoomKind } from "@rattlecup/protocol";
import type { ComponentType } from "react";
import { lazyPart } from "../ui/lazy-part.tsx";
import type { RoomProps } from "./use-room.ts";

/** The screen for each kind of room. A room loads only its own. */
export const ROOM_SCREENS: Readonly<Record<RoomKind, ComponentType<RoomProps>>> = {
  yahtzee: lazyPart(async () => (await import("../yahtzee/yahtzee-room.tsx")).YahtzeeRoom),
  bunco: lazyPart(async () => (await import("../bunco/bunco-room.tsx")).BuncoRoom),
  night: lazyPart(async () => (await import("./night/night-room.tsx")).NightRoom),
};
