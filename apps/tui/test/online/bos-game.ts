import { enterRoom } from "../../src/features/online/enter.tsx";
import { openScreen } from "../support/screen.ts";
import { annsRoom } from "./people.ts";

/** A game that has just started, with Bo at the terminal. */
export async function bosGame(game = "yahtzee", { env = {}, isScreenReader = false } = {}) {
  const room = await annsRoom(game, { env });
  const bo = await openScreen(enterRoom(room.address, "Bo"), { isScreenReader });
  await bo.see("Waiting for Ann to start");
  await room.ann.start();
  await bo.see("Ann's turn");
  return { ...room, bo };
}
