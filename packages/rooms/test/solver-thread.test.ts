import { scriptedDice, startGame } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { solverThread } from "../src/solver/thread.ts";
import { watchLog } from "./support/server.ts";

test("a solve that fails is not remembered", async () => {
  watchLog();
  const dice = scriptedDice([6, 6, 6, 6, 6]);
  const game = startGame("yahtzee", { players: ["Ann"] }, { dice });
  const { state } = game.after({ type: "roll", keep: [] });
  const failed = solverThread.botMove({ ...state, rules: "unheard of" }, "expert");
  await expect(failed).rejects.toThrow("The solver stopped before it had answered.");
  const move = await solverThread.botMove(state, "expert");
  expect(move).toEqual({ type: "score", category: "yahtzee" });
});
