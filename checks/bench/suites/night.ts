import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MAX_NIGHT_PLAYERS, type NightGame, type NightMove } from "@rattlecup/engine/night";
import { LocalTable } from "@rattlecup/table/local/local-table";
import { nextMove } from "@rattlecup/table/night/pilot";
import { newNight } from "@rattlecup/table/night/start";
import { FileStore } from "../../../apps/tui/src/storage/file-store.ts";
import { type Figure, ratio, time } from "../measure.ts";

const LAST_ROUND = 24;
const players = Array.from({ length: MAX_NIGHT_PLAYERS }, (_, number) => `Player ${number + 1}`);

/** Whether a move, saved to disk, costs more at the end of the largest night than at its start. */
export async function run(): Promise<Figure[]> {
  const home = mkdtempSync(join(tmpdir(), "rattlecup-bench-"));
  const lastAgainstFirst = async (realDice: boolean): ReturnType<typeof ratio> => {
    const last = await timerFor(home, nightAt(LAST_ROUND, realDice));
    const first = await timerFor(home, nightAt(1, realDice));
    // One move at each table.
    return ratio(last, first, MAX_NIGHT_PLAYERS / 4);
  };
  try {
    return [
      {
        name: "a saved result of 100 players, round 24 against round 1",
        ...(await lastAgainstFirst(true)),
        atMost: 2,
      },
      {
        name: "a saved roll of 100 players, round 24 against round 1",
        ...(await lastAgainstFirst(false)),
        atMost: 2,
      },
    ];
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** Stores a night, and returns a way to time its next move until that is on disk. */
async function timerFor(home: string, game: NightGame): Promise<() => Promise<number>> {
  const table = new LocalTable({ game, store: new FileStore(home) });
  const stop = table.start();
  await table.settled();
  stop();
  return () => {
    const move = moveIn(table.getView().game);
    return time(async () => {
      const refusal = table.play(move);
      await table.settled();
      const fault = refusal?.message ?? table.getView().notice;
      if (fault) throw new Error(fault);
    });
  };
}

function nightAt(round: number, realDice: boolean): NightGame {
  let game = newNight({ players, realDice });
  while (game.state.rounds.length < round) game = game.after(moveIn(game));
  return game;
}

/** The next move, with scores and a Bunco if it is a report. */
function moveIn(game: NightGame): NightMove {
  const move = nextMove(game);
  if (move.type !== "report") return move;
  const roller = game.state.rounds.at(-1)?.tables[move.table - 1]?.seats[0] ?? 0;
  return { ...move, scores: [23, 9], buncos: [roller] };
}
