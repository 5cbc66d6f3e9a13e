import { restoreGame } from "@rattlecup/engine";
import * as v from "valibot";
import { extrasOf } from "../storage/extras.ts";
import { importGame } from "../storage/files.ts";
import { gameLabel } from "../storage/label.ts";
import type { GameStore } from "../storage/store.ts";
import { summarize } from "../storage/summary.ts";
import { newWayId, type Way, waysOf } from "../storage/ways.ts";
import { type Device, type Merged, tooNew } from "./device.ts";
import {
  type Deletions,
  deletionsOf,
  deletionsSchema,
  furthest,
  gameItemSchema,
  hasParted,
  includes,
  mergeDeletions,
  trailOf,
  type Version,
} from "./game-item.ts";

/** The trails that this device had at the last merge, by id, and the deletions that it had heeded. */
const noteSchema = v.object({ had: v.record(v.string(), v.string()), deletions: deletionsSchema });

type Note = v.InferOutput<typeof noteSchema>;
type StoredVersion = Version & { readonly id: string };

/**
 * Merges a game's item with the device's own copies of that game. A game leaves either side only if
 * someone deleted it with all of its moves, so being empty or damaged never erases anything.
 */
export async function mergeGame(
  device: Device,
  id: string,
  value: unknown = { ways: [], deletions: {} },
): Promise<Merged> {
  const { store, ledger } = device;
  if (!v.is(gameItemSchema, value)) throw tooNew();
  const there = value.ways.map((way) => ({ ...way, trail: trailOf(way.record) }));
  const noted = await ledger.read(gameLabel(id));
  const note = v.is(noteSchema, noted) ? noted : { had: {}, deletions: {} };
  const ways = await waysOf(store, id);
  const here = await versionsOf(store, ways);
  const deletions = mergeDeletions(value.deletions, deletionsMadeHere(note, ways, here));
  const kept = furthest([...there, ...here]).filter(
    ({ trail }) => deletionsOf(trail, deletions).length === 0,
  );

  const distinct = furthest(here);
  const gone = here.filter(
    (own) => !distinct.includes(own) || !kept.some((it) => includes(it, own)),
  );
  for (const own of gone) {
    const { length } = own.record.entries;
    await store.remove([own.id], length);
    const left = await store.read(own.id);
    if (left?.entries.length === length) throw new Error("Its saved copy is damaged.");
    // The player has made a move since the game was read, and that move outlasts the deletion.
    if (left) return mergeGame(device, id, value);
  }
  const had = Object.fromEntries(
    here.flatMap((own) => (gone.includes(own) ? [] : [[own.id, own.trail]])),
  );
  let hasTaken = gone.length > 0;
  for (const version of kept.filter((one) => !here.some((own) => includes(own, one)))) {
    const { record, extras, trail } = version;
    // A window may still have the deleted way open, and must not find this one under its id.
    const isFirst = !Object.keys(deletions).some((deleted) => hasParted(deleted, trail));
    const meta = { ...record.meta, id: isFirst ? id : await newWayId(store, id) };
    const game = restoreGame({ ...record, meta });
    const { outcome } = await importGame(store, game, extras);
    hasTaken ||= outcome !== "already-here";
  }
  await ledger.write(gameLabel(id), { had, deletions });

  const isSame =
    JSON.stringify(deletions) === JSON.stringify(value.deletions) &&
    kept.length === there.length &&
    there.every((version) => kept.includes(version));
  const toSend = { ways: kept.map(({ record, extras }) => ({ record, extras })), deletions };
  return { hasTaken, isDeleted: kept.length === 0, toSend: isSame ? undefined : toSend };
}

/** The ways that are sound and have a move. */
async function versionsOf(store: GameStore, ways: readonly Way[]): Promise<StoredVersion[]> {
  const versions: StoredVersion[] = [];
  for (const { id, game } of ways) {
    if (!game?.length) continue;
    const record = game.toRecord();
    const extras = extrasOf((await store.summaryOf(id)) ?? summarize(game));
    versions.push({ id, record, extras, trail: trailOf(record) });
  }
  return versions;
}

/** The noted deletions, with what the player has deleted or brought back since. */
function deletionsMadeHere(note: Note, ways: readonly Way[], here: Version[]): Deletions {
  const deletions = { ...note.deletions };
  const flip = (trail: string): void => {
    deletions[trail] = (deletions[trail] ?? 0) + 1;
  };
  for (const { id, state } of ways) {
    const trail = note.had[id];
    if (trail && state === "deleted" && deletionsOf(trail, deletions).length === 0) flip(trail);
  }
  for (const { trail } of here) deletionsOf(trail, deletions).forEach(flip);
  return deletions;
}
