import type { NightTable } from "@rattlecup/engine/night";
import { useState } from "react";
import { type Binding, type Bindings, cycle } from "../../../ui/bindings.ts";
import { useListCursor } from "../../../ui/list.tsx";

/** The table that the keys are for. */
export interface TableCursor {
  readonly index: number;
  readonly moveTo: (index: number) => void;
  readonly keys: Bindings;
  /** While a table's number is being typed: what to show, and the only keys to offer. */
  readonly asking?: { readonly hint: string; readonly keys: Bindings };
  /** Goes on to the next table that has no result. */
  readonly advance: () => void;
}

/** Starts on the first table without a result or, for a guest, stays with their own. */
export function useTableCursor(tables: readonly NightTable[], me: number | undefined): TableCursor {
  const open = [...tables.keys()].filter((index) => tables[index]?.winner === undefined);
  const mine = tables.findIndex(({ seats }) => me !== undefined && seats.includes(me));
  const { index, moveTo, keys } = useListCursor(tables.length, mine < 0 ? open[0] : mine);
  const [typed, setTyped] = useState<string>();

  // After an undo the next key is meant for the table whose result was taken back.
  const [wasOpen, setWasOpen] = useState(open);
  if (open.join() !== wasOpen.join()) {
    setWasOpen(open);
    moveTo(open.find((table) => !wasOpen.includes(table)) ?? index);
  }

  const type = (digits: string): void => {
    const number = Number(digits);
    if (number < 1 || number > tables.length) return;
    moveTo(number - 1);
    setTyped(number * 10 > tables.length ? undefined : digits);
  };
  const typing: Binding[] = [
    { keys: [..."0123456789"], cap: "0-9", label: "table", run: ({ name }) => type(typed + name) },
    { keys: ["enter", "escape"], label: "done", run: () => setTyped(undefined) },
    { keys: ["backspace"], run: () => setTyped("") },
  ];
  return {
    index,
    // A click must not leave a half-typed number behind.
    moveTo(to) {
      setTyped(undefined);
      moveTo(to);
    },
    keys: [
      ...keys.map((key) => (key.label ? { ...key, label: "table", help: "another table" } : key)),
      open.length > 0 && {
        keys: ["g"],
        help: "go to the next table that is still out",
        label: "next out",
        isIdle: true,
        run: () => moveTo(open.find((table) => table > index) ?? open[0] ?? index),
      },
      { keys: ["t"], help: "go to a table by its number", run: () => setTyped("") },
    ],
    asking: typed === undefined ? undefined : { hint: `Go to table: ${typed}▏`, keys: typing },
    advance: () => mine < 0 && moveTo(cycle(open, index, 1)),
  };
}
