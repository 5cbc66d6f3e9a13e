import { graphemesOf } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import stringWidth from "string-width";
import { clip } from "../platform/terminal/fit.ts";
import { STYLE } from "../platform/terminal/theme.ts";
import type { Binding } from "./bindings.ts";
import { Paper } from "./paper.tsx";

const MAX_LENGTH = 500;

/** A line being typed. Give `keys` and `onText` to the frame, and draw it with {@link TextField}. */
export interface TextInput {
  readonly value: string;
  /** The text on each side of the caret. */
  readonly sides: readonly [before: string, after: string];
  readonly set: (value: string) => void;
  readonly onText: (text: string) => void;
  readonly keys: readonly Binding[];
}

/** Keeps a line of text and its caret, with a shell's editing keys. */
export function useTextInput(initial = "", maxLength: number = MAX_LENGTH): TextInput {
  const [sides, setSides] = useState<TextInput["sides"]>([initial, ""]);
  const [before, after] = sides;
  const last = graphemesOf(before.slice(-MAX_LENGTH)).at(-1) ?? "";
  const next = graphemesOf(after)[0] ?? "";
  const shortened = before.slice(0, before.length - last.length);
  const edit = (keys: string[], ...result: [string, string]): Binding => ({
    keys,
    run: () => setSides(result),
  });
  return {
    value: before + after,
    sides,
    set: (value) => setSides([value, ""]),
    onText(text) {
      const typed = [...text.replace(/[\t\n]+/g, " ").replace(/\p{Cc}/gu, "")];
      const room = Math.max(0, maxLength - before.length - after.length);
      setSides([before + typed.slice(0, room).join(""), after]);
    },
    keys: [
      edit(["backspace"], shortened, after),
      edit(["delete"], before, after.slice(next.length)),
      edit(["left"], shortened, last + after),
      edit(["right"], before + next, after.slice(next.length)),
      edit(["home", "ctrl-a"], "", before + after),
      edit(["end", "ctrl-e"], before + after, ""),
      edit(["ctrl-u"], "", after),
      edit(["ctrl-w"], before.replace(/\S*\s*$/, ""), after),
    ],
  };
}

interface TextFieldProps {
  readonly label: string;
  readonly input: TextInput;
  /** Shown faintly while nothing is typed. */
  readonly placeholder?: string;
  readonly width: number;
}

/** A label over a strip of paper, which scrolls to keep the caret in view. It is four rows high. */
export function TextField({ label, input, placeholder = "", width }: TextFieldProps): ReactElement {
  const [before, after] = input.sides;
  const room = width - 5;
  const visible = graphemesOf(before.slice(-MAX_LENGTH));
  while (stringWidth(visible.join("")) > room) visible.shift();
  const start = clip(visible.join(""), room);
  const rest = clip(input.value ? after : placeholder, room - stringWidth(start));
  return (
    <Box
      flexDirection="column"
      aria-label={`${label}: ${clip(input.value.slice(0, 2 * MAX_LENGTH), MAX_LENGTH)}`}
    >
      <Text {...STYLE.strong}> {clip(label, width - 1)}</Text>
      <Paper width={width} paddingX={1}>
        <Text {...STYLE.ink}>
          {start}
          <Text {...STYLE.pen}>▏</Text>
          <Text {...(input.value ? STYLE.ink : STYLE.pencil)}>{rest}</Text>
        </Text>
      </Paper>
    </Box>
  );
}
