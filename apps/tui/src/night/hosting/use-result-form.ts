import {
  countOf,
  type Draft,
  describeWin,
  faultInDraft,
  MARK_TITLES,
  MARKS,
  type Mark,
  moveFor,
  nameOf,
  needsRollOff,
  tableTitle,
  withMark,
} from "@rattlecup/client/games/night";
import { count } from "@rattlecup/client/text";
import type { NightTable, TableId, Team } from "@rattlecup/engine/night";
import { useState } from "react";
import type { Binding } from "../../ui/bindings.ts";
import type { Night } from "../use-night.ts";
import { openingKeys, type Question, scoreKeys, whoKey } from "./questions.ts";
import type { Drafts } from "./use-drafts.ts";

/** One table's result, as it is entered. `TableCard` draws it. */
export interface ResultForm {
  readonly draft: Draft;
  /** While there is one, `keys` answer it, and no others should be offered. */
  readonly question: Question | undefined;
  readonly keys: readonly Binding[];
}

interface ResultFormOptions {
  readonly night: Night;
  readonly drafts: Drafts;
  readonly id: TableId;
  readonly table: NightTable;
  /** Called when the table gets its first result. */
  readonly onReport: () => void;
}

/**
 * The keys for one table's result. Naming the winner enters it, with whatever was marked before.
 * After that, every change is a correction and counts at once.
 */
export function useResultForm({
  night,
  drafts,
  id,
  table,
  onReport,
}: ResultFormOptions): ResultForm {
  const { state } = night;
  const subject = JSON.stringify([id, table.seats]);
  // In a room the tables can change under a question, whose answer must not go to another.
  const [asked, setAsked] = useState<{ subject: string; question?: Question }>();
  const question = asked?.subject === subject ? asked.question : undefined;
  const ask = (question?: Question): void => setAsked({ subject, question });
  const saved = drafts.at(id, table);
  const draft = question && "scores" in question ? { ...saved, scores: question.scores } : saved;
  const isReported = table.winner !== undefined;

  const enter = (result: Draft, winner: Team | undefined, done?: string): void => {
    const move = moveFor(id, table, result, winner);
    const outcome = night.game.play(move);
    const after = outcome.ok && outcome.game.state.rounds.find(isRound(id))?.tables[id.table - 1];
    const win = after ? `${tableTitle(id.table)}: ${describeWin(state, after)}` : undefined;
    if (!night.play(move, done ?? win)) return;
    ask();
    if (!isReported) onReport();
  };
  const mark = (about: Mark | "unmarking", player: number): void => {
    const next =
      about === "unmarking" ? unmarked(draft, player) : withMark(draft, about, player, 1);
    const counts = MARKS.map((kind) => count(countOf(next, kind, player), MARK_TITLES[kind]));
    const wayBack = about === "unmarking" ? "" : " x takes marks off.";
    const done = `${nameOf(state, player)}: ${counts.join(", ")}.${wayBack}`;
    ask();
    if (isReported) {
      enter(next, table.winner, done);
    } else {
      drafts.keep(id, next);
      night.say(done);
    }
  };
  const enterScores = (): void => {
    const fault = faultInDraft(draft);
    const isBlank = draft.scores[0] === "";
    if (fault) night.warn(fault);
    else if (needsRollOff(draft)) ask({ about: "roll-off", scores: draft.scores });
    else if (isBlank && !isReported) ask();
    else enter(draft, isBlank ? table.winner : undefined);
  };

  const winnerKey: Binding = {
    keys: ["1", "2"],
    cap: "1 2",
    label: question ? "won the roll-off" : "won",
    help: "the upper or the lower team won this table",
    run: ({ name }) => enter(draft, name === "1" ? 0 : 1),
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

function isRound(id: TableId): (other: Omit<TableId, "table">) => boolean {
  return ({ set, round }) => set === id.set && round === id.round;
}

function unmarked(draft: Draft, player: number): Draft {
  const without = (mark: Mark): number[] => draft[mark].filter((other) => other !== player);
  return { ...draft, buncos: without("buncos"), miniBuncos: without("miniBuncos") };
}
