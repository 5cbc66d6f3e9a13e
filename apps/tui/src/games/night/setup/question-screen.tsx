import type { ListQuestion } from "@rattlecup/client/games/night";
import { count } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { Frame } from "../../../ui/frame.tsx";
import { List, useListCursor } from "../../../ui/list.tsx";

const WIDTH = 76;
const MAX_ROWS = 15;

/** A question about a list, and what to do with the reply. */
export interface Asking {
  readonly question: ListQuestion;
  readonly onReply: (chosen: readonly string[]) => void;
  readonly onCancel: () => void;
}

/** Asks one question about a list, with the likely reply chosen. */
export function QuestionScreen(props: Asking & { readonly title: string }): ReactElement {
  const { title, question, onReply, onCancel } = props;
  const { id, choices } = question;
  const takesMany = id === "coming";
  const [ticked, setTicked] = useState(question.chosen);
  const likely = choices.findIndex(({ value }) => ticked.includes(value));
  const options = choices.map(({ value, label, samples }) => ({
    label: takesMany ? `[${ticked.includes(value) ? "✓" : " "}] ${label}` : label,
    detail: samples.join(", "),
  }));
  const rows = takesMany ? [{ label: "Use the ticked answers" }, ...options] : options;
  const cursor = useListCursor(rows.length, takesMany ? 0 : likely);
  const value = choices[cursor.index - Number(takesMany)]?.value;
  const tick =
    takesMany &&
    value !== undefined &&
    ((): void =>
      setTicked(
        ticked.includes(value) ? ticked.filter((one) => one !== value) : [...ticked, value],
      ));
  const reply = (): void => onReply(takesMany || value === undefined ? ticked : [value]);
  return (
    <Frame
      title={title}
      corner="New night"
      status={
        takesMany
          ? `${count(ticked.length, "answer")} of ${choices.length} ticked. You can still tick people one by one afterwards.`
          : undefined
      }
      keys={[
        ...cursor.keys,
        tick && { keys: ["space", "enter"], label: "tick", run: tick },
        !tick && { keys: ["enter"], label: "select", run: reply },
        { keys: ["escape"], label: "cancel", run: onCancel },
      ]}
    >
      <Box flexDirection="column" alignSelf="center" paddingTop={1}>
        <Text {...STYLE.accent}> {question.title}</Text>
        <List
          rows={rows}
          cursor={cursor}
          width={WIDTH}
          labelWidth={32}
          height={Math.min(rows.length, MAX_ROWS)}
        />
      </Box>
    </Frame>
  );
}
