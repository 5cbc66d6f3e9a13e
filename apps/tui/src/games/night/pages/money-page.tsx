import { describePot, payoutLines, payoutNotes } from "@rattlecup/client/games/night";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import stringWidth from "string-width";
import { clip, fit } from "../../../platform/terminal/fit.ts";
import { SHEET_MARGIN, useNightLayout } from "../layout.ts";
import { NightFrame, type PageProps } from "../night-frame.tsx";
import { useScroll } from "../use-scroll.ts";
import { exportKey } from "./export-key.ts";
import { Sheet } from "./sheet.tsx";

/** A note is cut after this many rows, which only a long list of no-shows reaches. */
const NOTE_ROWS = 3;
/** What wrapping at words may leave unused of a row. */
const RAGGED_EDGE = 12;

/** One line for each person who is owed money, and what became of the rest of the pot. */
export function MoneyPage({ night, keys = [] }: PageProps): ReactElement {
  const { state } = night;
  const layout = useNightLayout(state, false);
  const perRow = layout.pageWidth - RAGGED_EDGE;
  const notes = payoutNotes(state).map((note) => clip(note, NOTE_ROWS * perRow));
  const noteRows = notes.reduce((rows, note) => rows + Math.ceil(stringWidth(note) / perRow), 0);
  const lines = payoutLines(state);
  const scroll = useScroll(lines, Math.max(1, layout.rows - SHEET_MARGIN - noteRows));
  const widest = (cells: string[]): number => Math.max(0, ...cells.map((one) => stringWidth(one)));
  const nameWidth = widest(lines.map(({ name }) => name));
  const amountWidth = widest(lines.map(({ amount }) => amount));
  const rows = scroll.shown.map(({ name, amount, awards }) => ({
    text: ` ${fit(name, nameWidth)}  ${fit(amount, amountWidth, "right")}  ${awards}`,
    spoken: `${name}: ${amount}, for ${awards}.`,
  }));
  const heading = ` Who is owed what${state.isOver ? "" : " so far"}  ${scroll.extent}`;
  return (
    <NightFrame
      night={night}
      layout={layout}
      keys={night.withKeys([...scroll.keys, exportKey(night), ...keys])}
      hint={describePot(state)}
    >
      <Sheet heading={heading} rows={rows} width={layout.pageWidth} />
      <Box flexDirection="column" paddingX={1}>
        {notes.map((note) => (
          <Text key={note}>{note}</Text>
        ))}
      </Box>
    </NightFrame>
  );
}
