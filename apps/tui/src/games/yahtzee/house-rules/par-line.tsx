import { type Answer, useSolving } from "@rattlecup/client/react";
import { describePar } from "@rattlecup/client/variants";
import { Text, useIsScreenReaderEnabled } from "ink";
import type { ReactElement } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { useShell } from "../../../ui/shell.ts";

/** What perfect play averages on a card or, until that is known, how far the coach has got. */
export function ParLine({ value, problem }: Answer<number>): ReactElement {
  const solving = useSolving(useShell().coach);
  const isScreenReader = useIsScreenReaderEnabled();
  if (value !== undefined) return <Text {...STYLE.accent}>{describePar(value)}</Text>;
  return (
    <Text {...STYLE.quiet}>
      {problem ?? ((!isScreenReader && solving) || "Solving this card…")}
    </Text>
  );
}
