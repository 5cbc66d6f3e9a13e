import { Text, type TextProps, Transform } from "ink";
import type { ReactElement } from "react";

/** The colour codes at the start of a line, and the space after them if there is one. */
const START = /^((?:\p{Cc}\[[\d;]*m)*) ?/u;

/** Text that may wrap. Where a line is exactly full, Ink would start the next with a space. */
export function Prose(props: TextProps): ReactElement {
  // Inside a transform, text is coloured before it wraps, so later lines need the codes again.
  let colors = "";
  const fixLine = (line: string, row: number): string => {
    if (row > 0) return colors + line.replace(START, "$1");
    colors = START.exec(line)?.[1] ?? "";
    return line;
  };
  return (
    <Transform transform={fixLine}>
      <Text {...props} />
    </Transform>
  );
}
