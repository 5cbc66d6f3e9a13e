import {
  countOf,
  type Draft,
  describeWin,
  isUnscored,
  MARK_TITLES,
  MARKS,
  type Mark,
  moveFor,
  nameOf,
  needsRollOff,
  resultFormOf,
  tableTitle,
  withMark,
  withoutMarks,
} from "@rattlecup/client/games/night";
import { count } from "@rattlecup/client/text";
import type { NightGame, NightMove, NightTable, TableId, Team } from "@rattlecup/engine/night";
import { useState } from "react";
import type { Binding } from "../../ui/bindings.ts";
import type { Night } from "../use-night.ts";
import { openingKeys, type Question, scoreKeys, whoKey } from "./questions.ts";
import type { Drafts } from "./use-drafts.ts";

/** One table's result, as it is entered. `TableCard` draws it. */
export interface ResultKeys {
  readonly draft: Draft;
  /** While there is one, `keys` answer it, and no others should be offered. */
  readonly question: Question | undefined;
  readonly keys: readonly Binding[];
}

interface ResultKeysOptions {
  readonly night: Night;
  readonly drafts: Drafts;
  readonly id: TableId;
  readonly table: NightTable;
  /** Called when the table gets its first result. */
  readonly onReport: () => void;
}

/** The keys for one table's result form, and the question that they are answering. */
export function useResultForm({
  night,
  drafts,
  id,
  table,
  onReport,
}: ResultKeysOptions): ResultKeys {
  const { state } = night;
  const subject = JSON.stringify([id, table.seats]);
  // In a room the tables can change under a question, whose answer must not go to another.
  const [asked, setAsked] = useState<{ subject: string; question?: Question }>();
  const question = asked?.subject === subject ? asked.question : undefined;
  const ask = (question?: Question): void => setAsked({ subject, question });
  const form = resultFormOf({
    ...{ id, table, kept: drafts.at(id) },
    keep: (next) => drafts.keep(id, next),
    play(move) {
      const refusal = night.match.play(move);
      if (!refusal) night.say(describeOutcome(night.game, id, move));
      return refusal;
    },
  });
  const { saved, isReported } = form;
  const draft = question && "scores" in question ? { ...saved, scores: question.scores } : saved;

  const enter = (winner?: Team): void => {
    const fault = form.enter(draft, winner);
    if (fault) night.warn(fault);
    else ask();
    if (!fault && !isReported) onReport();
  };
  const mark = (about: Mark | "unmarking", player: number): void => {
    const next =
      about === "unmarking" ? withoutMarks(draft, player) : withMark(draft, about, player, 1);
    const counts = MARKS.map((kind) => count(countOf(next, kind, player), MARK_TITLES[kind]));
    const wayBack = about === "unmarking" ? "" : " x takes marks off.";
    ask();
    const fault = form.change(next);
    if (fault) night.warn(fault);
    else night.say(`${nameOf(state, player)}: ${counts.join(", ")}.${wayBack}`);
  };
  const enterScores = (): void => {
    if (needsRollOff(draft)) ask({ about: "roll-off", scores: draft.scores });
    else if (isUnscored(draft) && !isReported) ask();
    else enter();
  };

  const winnerKey: Binding = {
    keys: ["1", "2"],
    cap: "1 2",
    label: question ? "won the roll-off" : "won",
    help: "the upper or the lower team won this table",
    run: ({ name }) => enter(name === "1" ? 0 : 1),
  };
  const cancelKey: Binding = { keys: ["escape"], label: "cancel", run: () => ask() };
  const keysFor = (): Binding[] => {
    if (!question) return [winnerKey, ...openingKeys(ask)];
    if (question.about === "roll-off") return [winnerKey, cancelKey];
    if (question.about === "score") {
      return [...scoreKeys(draft, question.team, ask, enterScores), cancelKey];
    }
    return [whoKey(table, (player) => mark(question.about, player)), cancelKey];
  };
  return { draft, question, keys: night.may(moveFor(id, table, draft)) ? keysFor() : [] };
}

/** Who has won the table once a result is played. In a room, the game shows that only later. */
function describeOutcome(game: NightGame, id: TableId, move: NightMove): string | undefined {
  const outcome = game.play(move);
  const rounds = outcome.ok ? outcome.game.state.rounds : [];
  const table = rounds.find(({ set, round }) => set === id.set && round === id.round)?.tables[
    id.table - 1
  ];
  return table && `${tableTitle(id.table)}: ${describeWin(game.state, table)}`;
}
