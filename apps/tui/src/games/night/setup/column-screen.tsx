import { messageOf } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { Frame } from "../../../ui/frame.tsx";
import { List, useListCursor } from "../../../ui/list.tsx";
import type { ColumnQuestion } from "./use-plan.ts";

/** Asks which column of a list holds the names. */
export function ColumnScreen(props: ColumnQuestion & { readonly title: string }): ReactElement {
  const { title, choices, onChoose, onCancel } = props;
  const cursor = useListCursor(choices.length);
  const [notice, setNotice] = useState<string>();
  const rows = choices.map(({ label, samples }) => ({ label, detail: samples.join(", ") }));
  const choose = (): void => {
    try {
      onChoose(choices[cursor.index]?.value ?? "");
    } catch (error) {
      setNotice(messageOf(error));
    }
  };
  return (
    <Frame
      {...{ title, notice }}
      onAnyKey={() => setNotice(undefined)}
      keys={[
        ...cursor.keys,
        { keys: ["enter"], label: "select", run: choose },
        { keys: ["escape"], label: "cancel", run: onCancel },
      ]}
    >
      <Box flexDirection="column" flexGrow={1} alignSelf="center" justifyContent="center">
        <Text {...STYLE.accent}> Which column holds the names?</Text>
        <List
          rows={rows}
          cursor={cursor}
          width={76}
          labelWidth={30}
          height={Math.min(rows.length, 15)}
        />
      </Box>
    </Frame>
  );
}
