import { newGame } from "@rattlecup/client/match";
import { importGame, openGame, summarize } from "@rattlecup/client/storage";
import { readJoinLink, SealedCopy } from "@rattlecup/client/sync";
import { seededDice } from "@rattlecup/engine";
import { memoryDevice } from "../../../client/test/memory-device.ts";
import { SITE } from "./clients.ts";

/** A device that has no copy yet, or the one that a key opens. */
export function newDevice(key?: string) {
  const parts = memoryDevice();
  const { store } = parts;
  const copy = new SealedCopy(parts);
  if (key) copy.begin(SITE, key);
  const open = async (id) => (await openGame(store, id)).game;
  return {
    ...parts,
    copy,
    open,
    ids: () => [...store.games.keys()].sort(),
    /** Starts a game with one roll. The same id gives the same game on every device. */
    async start(id) {
      const meta = { id, startedAt: "2026-03-14T19:00:00.000Z" };
      const game = newGame("yahtzee", { players: ["Annabelle"] }, { dice: seededDice(id), meta });
      await importGame(store, game.after({ type: "roll", keep: [] }));
    },
    /** Makes one of a stored game's legal moves, unless it is over. */
    async play(id, choice = 0) {
      const game = await open(id);
      const moves = game.legalMoves();
      if (game.isOver) return game;
      const next = game.after(moves[choice % moves.length]);
      await store.append(game.length, next.entries(game.length), summarize(next));
      return next;
    },
  };
}

/** Some devices, of which the first has made a copy and the others have joined it. */
export async function joinedDevices(count = 2) {
  const devices = Array.from({ length: count }, () => newDevice());
  const [first, ...others] = devices;
  first.copy.begin(SITE);
  for (const { copy } of others) await copy.join(readJoinLink(await first.copy.invite()));
  return devices;
}

/** Syncs each device in turn, twice over, so that all have heard from all. */
export async function syncAll(...devices) {
  for (const { copy } of [...devices, ...devices]) await copy.sync();
}

const TABLES = ["copies", "copy_items", "copy_readers", "copy_invitations"];

/** Backs the copies up, and resolves to a function that puts the database back to that. */
export async function backUp({ db }) {
  const rows = await Promise.all(TABLES.map((table) => db.selectFrom(table).selectAll().execute()));
  const restore = async () => {
    await db.deleteFrom("copies").execute();
    for (const [index, table] of TABLES.entries())
      if (rows[index].length > 0) await db.insertInto(table).values(rows[index]).execute();
  };
  return Object.assign(restore, { rows });
}
