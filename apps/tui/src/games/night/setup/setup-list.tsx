import { printable } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { clip } from "../../../platform/terminal/fit.ts";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { leftAndRight } from "../../../ui/bindings.ts";
import { Frame, type FrameProps } from "../../../ui/frame.tsx";
import { List, type ListCursor } from "../../../ui/list.tsx";
import { useShell } from "../../../ui/shell.ts";
import type { NightRow } from "./guest-rows.ts";

const WIDTH = 74;

interface SetupListProps extends Omit<FrameProps, "children"> {
  readonly summary: string;
  readonly rows: readonly NightRow[];
  readonly cursor: ListCursor;
}

/** A night's rules and people in one list, with the keys for the chosen row. */
export function SetupList(props: SetupListProps): ReactElement {
  const { summary, rows, cursor, keys = [], ...frame } = props;
  const { goToMenu } = useShell();
  const { choose, change, remove, tick, note = "" } = rows[cursor.index] ?? {};
  return (
    <Frame
      {...frame}
      corner="New night"
      keys={[
        ...cursor.keys,
        tick && { keys: ["space"], label: "tick", help: "tick or untick this person", run: tick },
        {
          keys: ["enter", "space"],
          label: remove ? "rename" : "select",
          run: choose ?? (() => change?.(1)),
        },
        change && leftAndRight("change", change),
        remove && { keys: ["x", "delete", "backspace"], label: "forget", run: remove },
        ...keys,
        { keys: ["escape"], label: "menu", run: goToMenu },
      ]}
    >
      <Box flexDirection="column" paddingLeft={3}>
        <Text {...STYLE.accent}> {summary}</Text>
        <List rows={rows} cursor={cursor} width={WIDTH} labelWidth={38} height={16} />
        <Text {...STYLE.quiet}> {clip(printable(note), WIDTH + 2)}</Text>
      </Box>
    </Frame>
  );
}
