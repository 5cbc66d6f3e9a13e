import type { RoomKind } from "@rattlecup/protocol";
import type { ComponentType } from "react";
import type { RoomProps } from "../../play/room/use-room.ts";
import { lazyComponent } from "../../ui/lazy-component.tsx";

/** The screen for each kind of room. A room loads only its own. */
export const ROOM_SCREENS: Readonly<Record<RoomKind, ComponentType<RoomProps>>> = {
  yahtzee: lazyComponent(
    async () => (await import("../../games/yahtzee/yahtzee-room.tsx")).YahtzeeRoom,
  ),
  bunco: lazyComponent(async () => (await import("../../games/bunco/bunco-room.tsx")).BuncoRoom),
  night: lazyComponent(
    async () => (await import("../../games/night/room/night-room.tsx")).NightRoom,
  ),
};
