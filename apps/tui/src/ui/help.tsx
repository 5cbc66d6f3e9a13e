import { Box, Text } from "ink";
import type { ReactElement } from "react";
import stringWidth from "string-width";
import { VIEWPORT } from "../platform/terminal/display.ts";
import { STYLE } from "../platform/terminal/theme.ts";
import { type Binding, keycapOf } from "./bindings.ts";
import { Paper } from "./paper.tsx";
import { Prose } from "./prose.tsx";
import { Tabs } from "./tabs.tsx";

/** A paragraph, or a term with its meaning. An empty paragraph is a blank line. */
export type HelpLine = string | readonly [term: string, meaning: string];

/** The room on a page of help, and the columns between a term and its meaning. */
export const HELP_SIZE = { rows: 17, columns: 74, gap: 3 } as const;

/** One page of help, of at most {@link HELP_SIZE}. */
export interface HelpPage {
  readonly title: string;
  readonly lines: readonly HelpLine[];
}

/** The page that lists a screen's keys. */
export function keysPage(bindings: readonly Binding[]): HelpPage {
  const lines = bindings.flatMap((binding): HelpLine[] => {
    const meaning = binding.help ?? binding.label;
    return meaning ? [[keycapOf(binding), meaning.charAt(0).toUpperCase() + meaning.slice(1)]] : [];
  });
  const saving = "Every move is saved as it is made. `rattlecup resume` carries on.";
  return { title: "Keys", lines: [...lines, "", saving] };
}

interface HelpProps {
  readonly pages: readonly HelpPage[];
  readonly page: number;
  /** How many of its lines have been scrolled past, in a window too small for them all. */
  readonly skipped: number;
  readonly onPick: (page: number) => void;
}

/** One page of help, under the titles of them all. */
export function Help({ pages, page, skipped, onPick }: HelpProps): ReactElement {
  const lines = pages[page]?.lines ?? [];
  const terms = lines.map((line) => (typeof line === "string" ? 0 : stringWidth(line[0])));
  const termWidth = Math.max(0, ...terms) + HELP_SIZE.gap;
  return (
    <>
      <Tabs
        titles={pages.map(({ title }) => title)}
        width={VIEWPORT.columns}
        current={page}
        onPick={onPick}
      />
      <Paper marginX={1} paddingX={1} flexGrow={1} flexBasis={0} overflowY="hidden">
        {[...lines.entries()].slice(skipped).map(([row, line]) =>
          typeof line === "string" ? (
            <Box key={row} flexShrink={0}>
              <Prose {...STYLE.ink}>{line || " "}</Prose>
            </Box>
          ) : (
            <Box key={row} flexShrink={0} aria-label={line.join(": ")}>
              <Box width={termWidth} flexShrink={0}>
                <Text {...STYLE.pen}>{line[0]}</Text>
              </Box>
              <Text {...STYLE.ink}>{line[1]}</Text>
            </Box>
          ),
        )}
      </Paper>
    </>
  );
}
