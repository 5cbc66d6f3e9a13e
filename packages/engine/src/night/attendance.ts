import { checkName, isSameName } from "../record/players.ts";
import type { Refusal } from "../record/refusal.ts";
import { remembered } from "../remembered.ts";
import { MAX_GUEST_LIST, type NightMove } from "./moves.ts";
import { hasBegun, isBetweenRounds, notNow } from "./rounds.ts";
import { MAX_NIGHT_PLAYERS, TABLE_SIZE } from "./setup.ts";
import { BLANK_SHEET, type NightState } from "./state.ts";
import { withNoShows } from "./travelling-die.ts";

const lowerCase = /* @__PURE__ */ remembered((name) => name.toLowerCase());

/** Says why someone can't join. */
export function checkArrival(state: NightState, name: string): Refusal | undefined {
  const player = playerCalled(state, name);
  if (state.present.includes(player)) {
    return notNow(`${name} is already here: add an initial to tell two people apart.`);
  }
  if (state.present.length === MAX_NIGHT_PLAYERS || player === MAX_GUEST_LIST) {
    return notNow(`A night takes ${MAX_NIGHT_PLAYERS} people at once, ${MAX_GUEST_LIST} in all.`);
  }
  return undefined;
}

/** An arrival under the name that the person has on the list, if they are on it. */
export function normalizeArrival({ players }: NightState, name: string): NightMove | Refusal {
  const known =
    players.find((player) => player.name === name) ??
    players.find((player) => isSameName(player.name, name));
  const refusal = known ? undefined : checkName(name, []);
  return refusal ? notNow(refusal.message) : { type: "arrive", name: known?.name ?? name };
}

/** The state with one more person. Someone who comes back carries on with the same sheet. */
export function afterArrival(state: NightState, name: string): NightState {
  const player = playerCalled(state, name);
  const present = [...state.present, player];
  if (state.noShows?.includes(player)) return afterNoShow({ ...state, present }, player, false);
  if (player < state.players.length) return { ...state, present };
  const players = [...state.players, { name }];
  return { ...state, present, players, sheets: [...state.sheets, BLANK_SHEET] };
}

/** Says why someone can't leave. */
export function checkLeaving({ present }: NightState, player: number): Refusal | undefined {
  if (present.includes(player)) return undefined;
  return { code: "no-such-target", message: "That player isn't here." };
}

/** The state with one person fewer. If too few are left, the night ends once the round is over. */
export function afterLeaving(state: NightState, player: number): NightState {
  const present = state.present.filter((other) => other !== player);
  const isMidRound = hasBegun(state) && !isBetweenRounds(state);
  return { ...state, present, isOver: present.length < TABLE_SIZE && !isMidRound };
}

/** Says why someone can't be noted as a no-show, or as having come after all. */
export function checkNoShow(
  { players, noShows = [] }: NightState,
  player: number,
  isNoShow: boolean,
): Refusal | undefined {
  if (!players[player]) return { code: "no-such-target", message: "There is no such player." };
  if (noShows.includes(player) !== isNoShow) return undefined;
  return { code: "already-done", message: "That has already been noted." };
}

/** The state with someone out of the pot and the awards, or back in them. No seat changes. */
export function afterNoShow(state: NightState, player: number, isNoShow: boolean): NightState {
  const others = (state.noShows ?? []).filter((other) => other !== player);
  return withNoShows(state, isNoShow ? [...others, player] : others);
}

/**
 * The player that an `arrive` entry names, which for a newcomer is the next number free. The format
 * fixes this comparison, so that a stored night replays with the same people.
 */
function playerCalled({ players }: NightState, name: string): number {
  const wanted = lowerCase(name);
  const known = players.findIndex((player) => lowerCase(player.name) === wanted);
  return known < 0 ? players.length : known;
}
