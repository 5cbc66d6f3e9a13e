import type { Refusal } from "@rattlecup/engine";
import { ROUNDS } from "@rattlecup/engine/bunco";
import {
  countOf,
  MARKS,
  type NightGame,
  type NightMove,
  type NightRound,
  type NightState,
  type RoundId,
} from "@rattlecup/engine/night";
import type { Rulings, Sender } from "./room-rules.ts";

const NOT_YOURS = refusal("Only the host can do that.");
const NOT_YOUR_TABLE = refusal(
  "Only the host, or someone at that table while its round lasts, can do that.",
);
const RULED_ON = refusal("The host has corrected that, so only the host can change it.");

/**
 * Says why a move at a night is not the sender's to make. The host can make any. Guests speak for
 * their own table, and a stand-in speaks for every table and starts the next round.
 */
export function checkRights(game: NightGame, move: NightMove, sender: Sender): Refusal | undefined {
  const { state } = game;
  const { player, role, rulings } = sender;
  if (role === "host") return undefined;
  const isStandIn = role === "stand-in";
  const about = (
    id: RoundId,
    table: number,
    ruling: string | undefined,
    isChange: boolean,
  ): Refusal | undefined => {
    const isOwn = isStandIn || (table > 0 && tableIn(state, id, player) === table);
    if (!isOwn || (isChange && !isSameRound(state, id))) return NOT_YOUR_TABLE;
    return ruling && rulings[keyOf(id)]?.includes(ruling) ? RULED_ON : undefined;
  };
  switch (move.type) {
    // A result or a mark may arrive rounds late, over a bad connection.
    case "report":
      return about(move, move.table, undefined, false);
    case "mark":
      return about(move, tableIn(state, move, move.player), onMarks(move.mark, move.player), false);
    case "unmark": {
      const table = tableIn(state, move, move.player);
      return about(move, table, onTable(table), true);
    }
    case "correct":
    case "amend":
    case "take-back":
      return about(move, move.table, onTable(move.table), true);
    case "bell": {
      const table = tableIn(state, state, player);
      const isRinger = table === 1 || (table > 1 && state.houseRules.includes("any-table"));
      return isRinger || isStandIn ? undefined : NOT_YOURS;
    }
    case "end": {
      const isDue =
        state.rounds.length === state.sets * ROUNDS && game.legalMoves()[0]?.type === "end";
      return isStandIn && isDue ? undefined : NOT_YOURS;
    }
    default:
      return isStandIn && (move.type === "seat" || move.type === "give-die")
        ? undefined
        : NOT_YOURS;
  }
}

/**
 * When the host changes a finished table, its result is settled, and so is each kind of mark that the
 * host took off a player there. Other marks can still come in. Taking the winner back reopens it.
 */
export function rulingsAfter(
  rulings: Rulings,
  move: NightMove,
  before: NightGame,
  after: NightGame,
): Rulings {
  if (!("round" in move)) return rulings;
  const key = keyOf(move);
  const settled = rulings[key] ?? [];
  if (move.type === "take-back") {
    const reopened = onTable(move.table);
    return { ...rulings, [key]: settled.filter((one) => one !== reopened) };
  }
  if (!["correct", "amend", "mark", "unmark"].includes(move.type)) return rulings;
  const number =
    "table" in move
      ? move.table
      : tableIn(before.state, move, "player" in move ? move.player : undefined);
  const [old, now] = [before, after].map(({ state }) => roundIn(state, move)?.tables[number - 1]);
  if (old?.winner === undefined || !now) return rulings;
  const takenOff = MARKS.filter((mark) => now[mark] !== old[mark]).flatMap((mark) =>
    [...new Set(old[mark])]
      .filter((player) => countOf(now, mark, player) < countOf(old, mark, player))
      .map((player) => onMarks(mark, player)),
  );
  const added = [onTable(number), ...takenOff].filter((one) => !settled.includes(one));
  return added.length > 0 ? { ...rulings, [key]: [...settled, ...added] } : rulings;
}

/** Whether two things are about the same round. */
export function isSameRound(a: RoundId, b: RoundId): boolean {
  return a.set === b.set && a.round === b.round;
}

function keyOf({ set, round }: RoundId): string {
  return `set ${set}, round ${round}`;
}

function onTable(table: number): string {
  return `table ${table}`;
}

function onMarks(mark: string, player: number): string {
  return `${mark} ${player}`;
}

function roundIn({ rounds }: NightState, id: RoundId): NightRound | undefined {
  return rounds.find((round) => isSameRound(round, id));
}

/** The number of a player's table in a round, or 0 if they had none. */
function tableIn(state: NightState, id: RoundId, player: number | undefined): number {
  const tables = roundIn(state, id)?.tables ?? [];
  return tables.findIndex(({ seats }) => seats.some((sitter) => sitter === player)) + 1;
}

function refusal(message: string): Refusal {
  return { code: "not-your-turn", message };
}
