import { type NightGame, type RoundId, type TableId, tablesOf } from "@rattlecup/engine/night";
import type { Match } from "../../../match/match.ts";
import { NIGHT_DRAFTS } from "../../../settings/night-drafts.ts";
import type { Settings } from "../../../settings/settings.ts";
import { draftWith, marksIn, type TypedScores } from "./draft.ts";

/** The scores that were typed at a table with no winner yet. */
export function loadScores(settings: Settings, game: NightGame, id: TableId): TypedScores {
  return settings.get(NIGHT_DRAFTS)[tableKey(game, id)]?.scores ?? ["", ""];
}

/** Keeps a table's typed scores, and drops those of any other round. */
export function saveScores(
  settings: Settings,
  game: NightGame,
  id: TableId,
  scores: TypedScores,
): void {
  const thisRound = Object.entries(settings.get(NIGHT_DRAFTS)).filter(([key]) =>
    key.startsWith(roundKey(game, id)),
  );
  const drafts = { ...Object.fromEntries(thisRound), [tableKey(game, id)]: draftWith(scores) };
  settings.set(NIGHT_DRAFTS, drafts);
}

/** Moves the marks that the first release kept in its drafts into the record. */
export function migrateDraftedMarks(settings: Settings, match: Match<NightGame>): void {
  const { game } = match.getView();
  const drafts = settings.get(NIGHT_DRAFTS);
  for (const [index, table] of tablesOf(game.state).entries()) {
    const id = { set: game.state.set, round: game.state.round, table: index + 1 };
    const key = tableKey(game, id);
    const draft = drafts[key];
    if (!draft) continue;
    const moves = marksIn(id, table, draft);
    if (moves.length === 0) continue;
    for (const move of moves) match.play(move);
    settings.update(NIGHT_DRAFTS, (all) => ({ ...all, [key]: draftWith(draft.scores) }));
  }
}

function roundKey(game: NightGame, { set, round }: RoundId): string {
  return `${game.header.meta.id}/${set}/${round}/`;
}

function tableKey(game: NightGame, id: TableId): string {
  return roundKey(game, id) + id.table;
}
