import {
  describeResultsIn,
  dieContenders,
  nameOf,
  roundTitle,
} from "@rattlecup/client/games/night";
import type { NightRound, NightTable } from "@rattlecup/engine/night";
import { type ReactElement, useState } from "react";
import { type Binding, cycle, leftAndRight } from "../../../ui/bindings.ts";
import { useNightLayout } from "../layout.ts";
import { nextActionKey } from "../next-action-key.ts";
import { NightFrame, type PageProps } from "../night-frame.tsx";
import type { Night } from "../use-night.ts";
import { AllTables, tablesLayoutFor } from "./all-tables.tsx";
import { TableCard } from "./table-card.tsx";
import { useResultForm } from "./use-result-form.ts";
import { useTableCursor } from "./use-table-cursor.ts";

interface TablesPageProps extends PageProps {
  /** A guest's own player, whose table the cursor starts on. */
  readonly me?: number;
}

/** Who sits where and how each table did, in this round or, to correct it, in an earlier one. */
export function TablesPage(props: TablesPageProps): ReactElement {
  const { rounds } = props.night.state;
  const [back, setBack] = useState({ by: 0, from: rounds.length });
  const by = back.from === rounds.length ? back.by : 0;
  const index = rounds.length - 1 - by;
  const turn = (step: number): void =>
    setBack({ by: Math.max(0, Math.min(by - step, rounds.length - 1)), from: rounds.length });
  const roundKey: Binding = {
    ...leftAndRight("round", turn),
    help: "an earlier or a later round, to correct it",
    isIdle: rounds.length < 2,
  };
  const round = rounds[index] as NightRound;
  return <RoundPage key={index} {...props} round={round} roundKey={roundKey} />;
}

function RoundPage(
  props: TablesPageProps & { round: NightRound; roundKey: Binding },
): ReactElement {
  const { night, keys = [], me, round, roundKey } = props;
  const { state } = night;
  const { tables } = round;
  const layout = useNightLayout(state);
  const cursor = useTableCursor(tables, me);
  const form = useResultForm({
    night,
    id: { set: round.set, round: round.round, table: cursor.index + 1 },
    table: tables[cursor.index] as NightTable,
    onReport: cursor.advance,
  });

  const isEarlier = round !== state.rounds.at(-1);
  const next = isEarlier ? undefined : nextActionKey(night);
  const dieKey = dieKeyFor(night, round);
  const first = isEarlier ? [roundKey] : [next?.key, next && dieKey];
  const own = [...new Set([...first, ...form.keys, ...cursor.keys, roundKey, dieKey])];
  const card = (index: number, width: number): ReactElement => {
    const table = tables[index] as NightTable;
    const isChosen = index === cursor.index;
    const question = isChosen ? form.question : undefined;
    return <TableCard {...{ state, table, isChosen, question, width }} number={index + 1} />;
  };
  const more =
    tablesLayoutFor(layout, tables.length) === "pages"
      ? " g goes to the next one that is out."
      : "";
  const hint =
    isEarlier || state.isOver
      ? `${roundTitle(state, round)} is over, but its results can be corrected.`
      : (next?.hint ?? `${describeResultsIn(state)}.${more}`);

  return (
    <NightFrame
      night={night}
      layout={layout}
      keys={cursor.asking?.keys ?? (form.question ? form.keys : night.withKeys(own, keys))}
      hint={form.question ? undefined : (cursor.asking?.hint ?? hint)}
      otherRound={isEarlier || state.isOver ? round : undefined}
    >
      <AllTables
        {...{ state, tables, layout, card }}
        cursor={form.question ? { ...cursor, moveTo: () => undefined } : cursor}
      />
    </NightFrame>
  );
}

/** Where several people rolled a Bunco in a round, the host says whose was the last. */
function dieKeyFor(night: Night, round: NightRound): Binding | false {
  const rollers = dieContenders(night.state, round);
  if (rollers.length === 0 || round.dieHolder === undefined) return false;
  const player = cycle(rollers, round.dieHolder, 1);
  const move = { type: "give-die", set: round.set, round: round.round, player } as const;
  const done = `${nameOf(night.state, player)} rolled this round's last Bunco, for the travelling die.`;
  const help = "pass the travelling die to another of this round's Buncos";
  return (
    night.may(move) && {
      keys: ["d"],
      label: "pass the die",
      help,
      run: () => night.play(move, done),
    }
  );
}
