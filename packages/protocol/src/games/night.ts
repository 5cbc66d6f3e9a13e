import type { Refusal } from "@rattlecup/engine";
import type { NightGame, NightMove, NightState, RoundId } from "@rattlecup/engine/night";
import type { RoomRules, Sender } from "./room-rules.ts";

const NOT_YOURS: Refusal = { code: "not-your-turn", message: "Only the host can do that." };
const NOT_YOUR_TABLE: Refusal = {
  code: "not-your-turn",
  message: "Only the host, or someone at that table while its round lasts, can do that.",
};

/** A Bunco night with real dice, followed from the guests' own devices. */
export const nightRoom: RoomRules<NightGame> = {
  hasRoster: true,
  openingMove: { type: "seat", set: 1, round: 1 },
  play(game, move, sender) {
    const outcome = game.play(move);
    const isMalformed = !outcome.ok && outcome.refusal.code === "malformed-move";
    if (isMalformed || mayMoveAtNight(game.state, move, sender)) return outcome;
    return { ok: false, refusal: "table" in move ? NOT_YOUR_TABLE : NOT_YOURS };
  },
  // The result of one table need not wait for another's.
  subjectOf: (move) => ("table" in move ? `table ${move.table}` : "game"),
  isOvertaken,
  leadsToEnd: ({ type }) => type === "seat" || type === "report" || type === "end",
};

/**
 * Whether a move at a night is the sender's to make. The host can make any. Guests report and
 * correct their own table in the present round, and ring the bell where the rules let them.
 */
export function mayMoveAtNight(state: NightState, move: NightMove, sender: Sender): boolean {
  const { player, isHost } = sender;
  if (isHost) return true;
  switch (move.type) {
    case "report":
      return tableIn(state, move, player) === move.table;
    case "correct":
      return isSameRound(state, move) && tableIn(state, move, player) === move.table;
    case "bell": {
      const table = tableIn(state, state, player);
      return table === 1 || (table > 1 && state.houseRules.includes("any-table"));
    }
    default:
      return false;
  }
}

function isOvertaken(move: NightMove, later: NightMove): boolean {
  if (move.type === "bell") return later.type === "bell" || later.type === "seat";
  if (move.type !== "report" && move.type !== "correct") return false;
  if (later.type === "seat") return isSameRound(later, move);
  const isResult = later.type === "report" || later.type === "correct";
  return isResult && later.table === move.table && isSameRound(later, move);
}

/** The number of a player's table in a round, or 0 if they had none. */
function tableIn({ rounds }: NightState, id: RoundId, player: number | undefined): number {
  const tables = rounds.find((round) => isSameRound(round, id))?.tables ?? [];
  return tables.findIndex(({ seats }) => seats.some((sitter) => sitter === player)) + 1;
}

function isSameRound(a: RoundId, b: RoundId): boolean {
  return a.set === b.set && a.round === b.round;
}
