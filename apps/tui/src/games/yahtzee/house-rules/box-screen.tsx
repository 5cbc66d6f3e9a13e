import type { Answer } from "@rattlecup/client/react";
import { count } from "@rattlecup/client/text";
import { boxFields, type CheckedDraft, describeBox, exampleFor } from "@rattlecup/client/variants";
import type { LowerBox } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { clip } from "../../../platform/terminal/fit.ts";
import { STYLE } from "../../../platform/terminal/theme.ts";
import type { Binding } from "../../../ui/bindings.ts";
import { Dice } from "../../../ui/dice.tsx";
import { Frame } from "../../../ui/frame.tsx";
import { List, useRowCursor } from "../../../ui/list.tsx";
import { ParLine } from "./par-line.tsx";
import { fieldRow, useField } from "./use-field.tsx";

const WIDTH = 78;
/** The most fields that a box has, with the edges of their paper. */
const LIST_ROWS = 9;

interface BoxScreenProps {
  readonly box: LowerBox;
  /** Its place among the lower boxes. */
  readonly index: number;
  readonly checked: CheckedDraft;
  readonly par: Answer<number>;
  /** Asks before `q` loses the changes. */
  readonly quitKey: Binding | false;
  readonly onChange: (box: LowerBox) => void;
  readonly onBack: () => void;
}

/** One lower box of the editor: what it needs and what it scores, over a roll that shows it. */
export function BoxScreen(props: BoxScreenProps): ReactElement {
  const { box, index, checked, par, quitKey, onChange, onBack } = props;
  const fields = boxFields(box);
  const cursor = useRowCursor(fields.map(({ id }) => id));
  const field = fields[cursor.index];
  const editing = useField(field, onChange);
  if (editing.screen) return editing.screen;

  const { variant, problem } = checked;
  const id = variant?.lower[index]?.id;
  const example = variant && id !== undefined ? exampleFor(variant, id) : undefined;
  return (
    <Frame
      title="House rules"
      corner={`Lower box ${index + 1}`}
      notice={problem}
      status={field?.help}
      keys={[
        ...cursor.keys,
        ...editing.keys,
        quitKey,
        { keys: ["escape"], label: "done", run: onBack },
      ]}
    >
      <Box flexDirection="column" paddingX={1} paddingTop={1}>
        <Text {...STYLE.accent}> {clip(`${describeBox(box)}.`, WIDTH - 1)}</Text>
        <Box flexDirection="column" minHeight={LIST_ROWS}>
          <List
            rows={fields.map(fieldRow)}
            cursor={cursor}
            width={WIDTH}
            labelWidth={16}
            height={LIST_ROWS}
          />
        </Box>
        {example && (
          <Box
            gap={2}
            alignItems="center"
            aria-label={`${example.dice.join(", ")} would score ${example.points}.`}
          >
            <Dice dice={example.dice.map((face) => ({ face }))} />
            <Text {...STYLE.strong}>{`scores ${count(example.points, "point")}`}</Text>
          </Box>
        )}
        <Box paddingX={1}>{variant && <ParLine {...par} />}</Box>
      </Box>
    </Frame>
  );
}
