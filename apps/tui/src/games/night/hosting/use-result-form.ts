import {
  describeWin,
  isUnscored,
  MARK_TITLES,
  nameOf,
  needsRollOff,
  type ResultForm,
  resultFormOf,
  scoresAt,
  tableTitle,
} from "@rattlecup/client/games/night";
import { count } from "@rattlecup/client/text";
import {
  countOf,
  MARKS,
  type Mark,
  type NightTable,
  type TableId,
  type Team,
} from "@rattlecup/engine/night";
import { useState } from "react";
import type { Binding, Bindings } from "../../../ui/bindings.ts";
import type { Night } from "../use-night.ts";
import { openingKeys, type Question, scoreKeys, whoKey } from "./questions.ts";

/** One table's result, as it is entered. `TableCard` draws it. */
export interface ResultKeys {
  /** The question being asked, if any. While there is one, offer only `keys`, which answer it. */
  readonly question: Question | undefined;
  readonly keys: Bindings;
}

interface ResultKeysOptions {
  readonly night: Night;
  readonly id: TableId;
  readonly table: NightTable;
  /** Called when the table gets its first result. */
  readonly onReport: () => void;
}

/** The keys for one table's result form, and the question that they are answering. */
export function useResultForm({ night, id, table, onReport }: ResultKeysOptions): ResultKeys {
  const { state } = night;
  const subject = JSON.stringify([id, table.seats]);
  // In a room the tables can change under a question, whose answer must not go to another.
  const [asked, setAsked] = useState<{ subject: string; question?: Question }>();
  const question = asked?.subject === subject ? asked.question : undefined;
  const ask = (question?: Question): void => setAsked({ subject, question });
  const formAt = (now: NightTable): ResultForm => resultFormOf(id, now, night.match.play);
  const latest = (): NightTable =>
    night.match
      .getView()
      .game.state.rounds.find(({ set, round }) => set === id.set && round === id.round)?.tables[
      id.table - 1
    ] ?? table;
  const isReported = table.winner !== undefined;
  const scores = question && "scores" in question ? question.scores : scoresAt(table);

  const enter = (winner?: Team): void => {
    const fault = formAt(table).enter(scores, winner);
    if (fault) {
      night.warn(fault);
      return;
    }
    night.say(`${tableTitle(id.table)}: ${describeWin(state, latest())}`);
    ask();
    if (!isReported) onReport();
  };
  const mark = (about: Mark | "unmarking", player: number): void => {
    const theirs = MARKS.flatMap((kind) =>
      table[kind].filter((one) => one === player).map(() => kind),
    );
    const faults =
      about === "unmarking"
        ? theirs.map((kind) => formAt(latest()).mark(kind, player, -1))
        : [formAt(table).mark(about, player, 1)];
    const counts = MARKS.map((kind) => count(countOf(latest(), kind, player), MARK_TITLES[kind]));
    const wayBack = about === "unmarking" ? "" : " x takes marks off.";
    ask();
    if (faults.some(Boolean)) night.warn(faults.find(Boolean));
    else night.say(`${nameOf(state, player)}: ${counts.join(", ")}.${wayBack}`);
  };
  const enterScores = (): void => {
    if (needsRollOff(scores)) ask({ about: "roll-off", scores });
    else if (isUnscored(scores) && !isReported) ask();
    else enter();
  };

  const takingBack = { type: "take-back", ...id } as const;
  const takeBackKey = night.game.play(takingBack).ok &&
    night.may(takingBack) && {
      keys: ["0"],
      label: "take back",
      help: "take back this table's winner, so that it plays on",
      run: () => night.play(takingBack, `${tableTitle(id.table)} plays on.`),
    };
  const winnerKey: Binding = {
    keys: ["1", "2"],
    cap: "1 2",
    label: question ? "won the roll-off" : "won",
    help: "the upper or the lower team won this table",
    run: ({ name }) => enter(name === "1" ? 0 : 1),
  };
  const cancelKey: Binding = { keys: ["escape"], label: "cancel", run: () => ask() };
  const keysFor = (): Bindings => {
    if (!question) return [winnerKey, ...openingKeys(ask), takeBackKey];
    if (question.about === "roll-off") return [winnerKey, cancelKey];
    if (question.about === "score") {
      return [...scoreKeys(scores, question.team, ask, enterScores), cancelKey];
    }
    return [whoKey(table, (player) => mark(question.about, player)), cancelKey];
  };
  return { question, keys: night.may({ type: "report", ...id, winner: 0 }) ? keysFor() : [] };
}
