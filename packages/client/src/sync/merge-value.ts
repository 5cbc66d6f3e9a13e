import * as v from "valibot";
import { randomId } from "../match/new-game.ts";
import { type Ledger, type Merged, tooNew } from "./device.ts";
import { printOf } from "./seal.ts";

/** A device that is further behind than this is taken to have gone another way. */
const MAX_EDITS = 100;

const editsSchema = v.pipe(v.array(v.string()), v.nonEmpty());
/** A value, with a random mark for each edit that led to it. The last mark is its own. */
const itemSchema = v.object({ value: v.unknown(), edits: editsSchema });
const noteSchema = v.object({ print: v.string(), edits: editsSchema, origin: v.number() });

type Edited = v.InferOutput<typeof itemSchema>;
type Note = v.InferOutput<typeof noteSchema>;

/** A setting or a seat, which any device may change at any time. */
export interface SharedValue {
  readonly label: string;
  /** What a sentence calls it. */
  readonly title: string;
  /** Whether two values are always merged, even when one is a later edit of the other. */
  readonly onlyGrows?: boolean;
  /** See `Settings.originOf`. */
  origin(): number;
  /** What the device has. Until it `wasShared`, a value that the player never chose doesn't count. */
  read(wasShared: boolean): unknown;
  /** Another device's value as this one would store it, or nothing if it can't be read. */
  check(input: unknown): unknown;
  /** Settles two values that were changed apart. Where they can't both stand, the first does. */
  settle(value: unknown, other: unknown): unknown;
  /** Throws a sentence if it can't. */
  write(value: unknown): void;
}

/** Whether a value is no longer what it was at the last merge. */
export async function hasChanged(ledger: Ledger, shared: SharedValue): Promise<boolean> {
  const note = await noteOn(ledger, shared);
  const value = shared.read(note !== undefined);
  return (value === undefined ? undefined : printOf(value)) !== note?.print;
}

/** Merges an item with the device's value. One replaces the other only if it was made from it. */
export async function mergeValue(
  ledger: Ledger,
  shared: SharedValue,
  item: unknown,
): Promise<Merged> {
  const there = item === undefined ? undefined : checked(shared, item);
  const note = await noteOn(ledger, shared);
  // Nothing is awaited from here until the write, so that the player can't change it in between.
  const value = shared.read(note !== undefined);
  const isEdited = value !== undefined && printOf(value) !== note?.print;
  const edits = [...(note?.edits ?? []), ...(isEdited ? [randomId()] : [])].slice(-MAX_EDITS);
  const here = value === undefined ? undefined : { value, edits };
  // A device that is new to the copy defers to it.
  const result = here && there ? later(shared, here, there, isEdited && !!note) : (here ?? there);
  if (!result) return { hasTaken: false };
  const print = printOf(result.value);
  if (!here || print !== printOf(value)) shared.write(result.value);
  const now = shared.read(true);
  if (now === undefined) return { hasTaken: false };
  const origin = shared.origin();
  await ledger.write(shared.label, { print: printOf(now), edits: result.edits, origin });
  const hasTaken = !here || printOf(now) !== printOf(value);
  return { hasTaken, toSend: result === there ? undefined : result };
}

function later(shared: SharedValue, here: Edited, there: Edited, isHerePreferred: boolean): Edited {
  const follows = ({ edits }: Edited, earlier: Edited): boolean =>
    edits.some((edit) => edit === earlier.edits.at(-1));
  if (!shared.onlyGrows && follows(there, here)) return there;
  if (!shared.onlyGrows && follows(here, there)) return here;
  const [first, second] = isHerePreferred ? [here, there] : [there, here];
  const value = shared.settle(first.value, second.value);
  if (shared.onlyGrows && printOf(value) === printOf(there.value)) return there;
  const half = -MAX_EDITS / 2 + 1;
  const edits = new Set([...there.edits.slice(half), ...here.edits.slice(half), randomId()]);
  return { value, edits: [...edits] };
}

function checked(shared: SharedValue, item: unknown): Edited {
  if (!v.is(itemSchema, item)) throw tooNew();
  const value = shared.check(item.value);
  if (value === undefined) throw tooNew();
  return { value, edits: item.edits };
}

async function noteOn(ledger: Ledger, shared: SharedValue): Promise<Note | undefined> {
  const note = await ledger.read(shared.label);
  return v.is(noteSchema, note) && note.origin === shared.origin() ? note : undefined;
}
