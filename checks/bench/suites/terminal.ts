import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newGame } from "@rattlecup/client/match";
import { summarize } from "@rattlecup/client/storage";
import { FileStore } from "../../../apps/tui/src/platform/storage/file-store.ts";
import { timeKeyPresses } from "../key-presses.ts";
import { COMMAND, ratio, runNode, type Suite, time } from "../measure.ts";

const ROUNDS = 21;

// With extra certificates Node takes several times as long to start, which would flatter the ratios.
const PLAIN_NODE = { NODE_EXTRA_CA_CERTS: undefined };

/** How quickly the classic program runs, the game appears, a key is answered and a move is saved. */
export const run: Suite = async () => {
  const bare = (): Promise<number> => time(() => runNode(["-e", "0"], PLAIN_NODE));
  const classic = (): Promise<number> =>
    time(() => runNode([COMMAND, "classic", "bunco"], PLAIN_NODE));
  const against = "against node -e 0";
  return [
    { name: `classic bunco, ${against}`, atMost: 2.5, ...(await ratio(classic, bare, ROUNDS)) },
    {
      name: `First frame of the menu, ${against}`,
      atMost: 10,
      ...(await ratio(() => firstFrame([]), bare, ROUNDS)),
    },
    {
      name: `First frame of Yahtzee, ${against}`,
      atMost: 10,
      ...(await ratio(() => firstFrame(["yahtzee"]), bare, ROUNDS)),
    },
    { name: "A key press at 200×55, against 80×24", atMost: 2.5, ...(await timeKeyPresses()) },
    { name: "Saving a move after 30,000, against after 1", atMost: 2, ...(await savingRatio()) },
    { name: "stats with 5,000 games, against 50", atMost: 2, ...(await statsRatio()) },
  ];
};

async function savingRatio(): ReturnType<typeof ratio> {
  const home = mkdtempSync(join(tmpdir(), "rattlecup-"));
  const result = await ratio(await saver(home, 30_000), await saver(home, 1), ROUNDS);
  rmSync(home, { recursive: true });
  return result;
}

async function statsRatio(): ReturnType<typeof ratio> {
  const [many, few] = [await homeWithGames(5000), await homeWithGames(50)];
  const result = await ratio(
    () => firstFrame(["stats", "Ann"], many),
    () => firstFrame(["stats", "Ann"], few),
    7,
  );
  for (const home of [many, few]) rmSync(home, { recursive: true });
  return result;
}

/** A data folder with so many finished games, each of which the coach has seen. */
async function homeWithGames(count: number): Promise<string> {
  const home = mkdtempSync(join(tmpdir(), "rattlecup-"));
  const store = new FileStore(home);
  let game = newGame("yahtzee", { players: ["Ann"] });
  while (!game.isOver) game = game.after(game.legalMoves().at(-1) ?? { type: "roll", keep: [] });
  const [record, summary] = [game.toRecord(), summarize(game)];
  for (let index = 0; index < count; index++) {
    const id = `game-${index}`;
    const players = summary.players.map((one) => ({ ...one, lost: index % 41 }));
    await store.add({ ...record, meta: { id } }, { ...summary, id, players });
  }
  return home;
}

/** Stores a game of that length, and returns a task that times the saving of one more move. */
async function saver(home: string, length: number): Promise<() => Promise<number>> {
  const store = new FileStore(home);
  let game = newGame("yahtzee", { players: ["Ann"] }).after({ type: "roll", keep: [] });
  // Scoring and undoing in turn makes a record of any length.
  const moveOn = (): void => {
    const undone = game.undo();
    game = undone.ok ? undone.game : game.after({ type: "score", category: "chance" });
  };
  while (game.length < length) moveOn();
  await store.add(game.toRecord(), summarize(game));
  return () => {
    const at = game.length;
    moveOn();
    return time(async () => {
      if (!(await store.append(at, game.entries(at), summarize(game)))) throw new Error("Refused.");
    });
  };
}

/** The milliseconds until the key bar is drawn, on a terminal that `script` provides. */
async function firstFrame(args: readonly string[], stocked?: string): Promise<number> {
  const home = stocked ?? mkdtempSync(join(tmpdir(), "rattlecup-"));
  const command = [process.execPath, COMMAND, ...args];
  const scriptArgs =
    process.platform === "linux"
      ? ["-qec", command.map((word) => `'${word}'`).join(" "), "/dev/null"]
      : ["-q", "/dev/null", ...command];
  const env = { PATH: process.env.PATH, TERM: "xterm-256color", RATTLECUP_HOME: home };

  const start = performance.now();
  const child = spawn("script", scriptArgs, { env, timeout: 20_000 });
  let output = "";
  let elapsed: number | undefined;
  child.stdout.on("data", (chunk) => {
    output += chunk;
    if (elapsed !== undefined || !output.includes(" quit")) return;
    elapsed = performance.now() - start;
    child.stdin.write("q");
  });
  await once(child, "close");
  if (!stocked) rmSync(home, { recursive: true });
  if (elapsed === undefined) throw new Error(`No frame was drawn: ${output}`);
  return elapsed;
}
