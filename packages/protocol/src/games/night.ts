import { type NightGame, type NightMove, TEAMS, teamAt } from "@rattlecup/engine/night";
import { checkRights, isSameRound, rulingsAfter } from "./night-rights.ts";
import type { RoomRules } from "./room-rules.ts";

/** A Bunco night with real dice, followed from the guests' own devices. */
export const nightRoom: RoomRules<NightGame> = {
  seating: "roster",
  delivery: "queued",
  openingMove: { type: "seat", set: 1, round: 1 },
  play(game, move, sender) {
    const outcome = game.play(move);
    const isMalformed = !outcome.ok && outcome.refusal.code === "malformed-move";
    const refusal = isMalformed ? undefined : checkRights(game, move, sender);
    return refusal ? { ok: false, refusal } : outcome;
  },
  rulingsAfter,
  isOvertaken,
  teamsOf,
  leadsToEnd: ({ type }) => type === "seat" || type === "report" || type === "end",
};

/** A mark is never out of date. A result is, after news of its own table or a new seating. */
function isOvertaken(move: NightMove, later: NightMove): boolean {
  if (move.type === "bell") return later.type === "bell" || later.type === "seat";
  if (!("table" in move && "round" in move && "round" in later) || !isSameRound(later, move))
    return false;
  // Only `correct` replaces a table's marks, so only it could wipe out one that it has not seen.
  if (later.type === "mark" || later.type === "unmark") return move.type === "correct";
  return later.type === "seat" || ("table" in later && later.table === move.table);
}

/** A result is about the two teams at its table, and any other move about the player it names. */
function teamsOf({ state }: NightGame, move: NightMove): number[][] | undefined {
  if ("player" in move && move.player !== undefined) return [[move.player]];
  if (!("table" in move && "round" in move)) return undefined;
  const table = state.rounds.find((round) => isSameRound(round, move))?.tables[move.table - 1];
  if (!table) return undefined;
  return TEAMS.map((team) =>
    table.seats.flatMap((sitter, seat) =>
      typeof sitter === "number" && teamAt(seat) === team ? sitter : [],
    ),
  );
}
