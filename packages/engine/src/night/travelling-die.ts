import { itemAt } from "../lists.ts";
import type { Refusal } from "../record/refusal.ts";
import type { NightMove } from "./moves.ts";
import { indexOf, type NightRound, type NightState, type NightTable, withRound } from "./state.ts";

type DiePick = Extract<NightMove, { type: "give-die" }>;

/** Everyone who rolled a Bunco in a round, by table and seat. */
export function buncoRollers({ tables }: NightRound): number[] {
  return tables.flatMap(rollersAt);
}

/** Who would have the travelling die if the Buncos of some players were left out. */
export function dieHolderWithout(
  { rounds }: NightState,
  leftOut: readonly number[],
): number | undefined {
  return rounds.map((round) => holderIn(round, leftOut)).findLast((one) => one !== undefined);
}

/** The state with a round of real dice replaced, and its travelling die settled afresh. */
export function withDieHolderUpdated(state: NightState, changed: NightRound): NightState {
  let round = changed;
  for (const [index, before] of itemAt(state.rounds, indexOf(round)).tables.entries()) {
    const after = itemAt(round.tables, index);
    if (state.dieRule && after.buncos !== before.buncos)
      round = withBuncosInOrder(round, before, after);
  }
  return withRound(state, { ...round, dieHolder: holderIn(round, state.noShows) });
}

/** The state with other no-shows, and the die of every round settled without them. */
export function withNoShows(state: NightState, noShows: readonly number[]): NightState {
  const rounds = state.rounds.map((round) => {
    const dieHolder = holderIn(round, noShows);
    return dieHolder === round.dieHolder ? round : { ...round, dieHolder };
  });
  const dieHolder = rounds.findLast((round) => round.dieHolder !== undefined)?.dieHolder;
  return { ...state, noShows, rounds, dieHolder };
}

/** The round with a table's new Buncos last in its order. A player's latest is the first to go. */
export function withBuncosInOrder(
  round: NightRound,
  before: NightTable,
  after: NightTable,
): NightRound {
  if (before.buncos.length + after.buncos.length === 0) return round;
  let latest = Math.max(latestIn(round), round.diePickAfter ?? 0);
  const places = new Map<number, number[]>();
  for (const player of new Set(before.buncos)) places.set(player, []);
  for (const player of after.buncos) {
    const own = places.get(player) ?? [];
    own.push(round.buncoOrder?.[player]?.[own.length] ?? ++latest);
    places.set(player, own);
  }
  const buncoOrder = [...(round.buncoOrder ?? [])];
  for (const [player, own] of places) {
    while (buncoOrder.length < player) buncoOrder.push([]);
    buncoOrder[player] = own;
  }
  return { ...round, buncoOrder };
}

/** Says why a player can't be given the travelling die. */
export function checkDiePick(state: NightState, move: DiePick): Refusal | undefined {
  const round = state.rounds[indexOf(move)];
  const hasRolled = round?.tables.some(({ buncos }) => buncos.includes(move.player));
  if (hasRolled && !state.noShows?.includes(move.player)) return undefined;
  const message = "The travelling die goes to someone who rolled a Bunco in that round.";
  return { code: "impossible-result", message };
}

/** The state with the host's pick for the travelling die. */
export function afterDiePick(state: NightState, move: DiePick): NightState {
  const round = itemAt(state.rounds, indexOf(move));
  return withDieHolderUpdated(state, {
    ...round,
    diePick: move.player,
    ...(state.dieRule && { diePickAfter: latestIn(round) }),
  });
}

function latestIn({ buncoOrder = [] }: NightRound): number {
  return buncoOrder.reduce((latest, places) => Math.max(latest, lastOf(places)), 0);
}

function holderIn(round: NightRound, leftOut: readonly number[] = []): number | undefined {
  const { tables, buncoOrder, diePick, diePickAfter = 0 } = round;
  const counts = (player: number): boolean => !leftOut.includes(player);
  const isPickMarked =
    diePick !== undefined && tables.some(({ buncos }) => buncos.includes(diePick));
  const pick = isPickMarked && counts(diePick) ? diePick : undefined;
  // A night from before `dieRule` keeps no order.
  if (!buncoOrder) {
    const last = tables.findLast(({ buncos }) => buncos.some(counts));
    return pick ?? (last && rollersAt(last).findLast(counts));
  }
  let [holder, latest]: [number | undefined, number] = [undefined, 0];
  for (let player = 0; player < buncoOrder.length; player++) {
    const place = lastOf(buncoOrder[player]);
    if (place > latest && counts(player)) [holder, latest] = [player, place];
  }
  return pick !== undefined && latest <= diePickAfter ? pick : holder;
}

function rollersAt({ seats, buncos }: NightTable): number[] {
  return [...new Set(buncos)].sort((a, b) => seats.indexOf(a) - seats.indexOf(b));
}

/** A player's latest place in the order, or 0. On a frozen list, an index is much quicker than `at`. */
function lastOf(places: readonly number[] = []): number {
  return places.length > 0 ? itemAt(places, places.length - 1) : 0;
}
