import { count, messageOf } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Frame } from "../../ui/frame.tsx";
import { List, useListCursor } from "../../ui/list.tsx";
import { STYLE } from "../../ui/theme.ts";
import type { Unclear } from "./use-plan.ts";

/** Asks what a list means, where its lines could each be one person or several. */
export function ReadingsScreen(props: Unclear & { readonly title: string }): ReactElement {
  const { title, readings, onChoose, onCancel } = props;
  const cursor = useListCursor(readings.length);
  const [notice, setNotice] = useState<string>();
  const rows = readings.map(({ label, names }) => ({
    label,
    detail: `${count(names.length, "name")}: ${names.slice(0, 8).join(", ")}`,
  }));
  const choose = (): void => {
    try {
      onChoose(readings[cursor.index]?.names ?? []);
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
        <Text {...STYLE.accent}> Each line could be one person or several. Which is it?</Text>
        <List rows={rows} cursor={cursor} width={76} labelWidth={30} height={rows.length} />
      </Box>
    </Frame>
  );
}
