import { Text, type TextProps, Transform } from "ink";
import type { ReactElement } from "react";

/** A space at the start of a line, after any colour codes. */
const LEADING_SPACE = /^((?:\p{Cc}\[[\d;]*m)*) /u;

/** Text that may wrap. Where a line is exactly full, Ink would start the next with a space. */
export function Prose(props: TextProps): ReactElement {
  return (
    <Transform transform={(line, row) => (row > 0 ? line.replace(LEADING_SPACE, "$1") : line)}>
      <Text {...props} />
    </Transform>
  );
}
