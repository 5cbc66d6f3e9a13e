import { printable } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import { type ReactElement, type ReactNode, useLayoutEffect, useState } from "react";
import { VIEWPORT } from "../platform/terminal/display.ts";
import { clip } from "../platform/terminal/fit.ts";
import { COLOR, STYLE } from "../platform/terminal/theme.ts";
import { type Binding, type Bindings, cursorKey, enabled, leftAndRight } from "./bindings.ts";
import { Help, type HelpPage, keysPage } from "./help.tsx";
import { KeyBar } from "./key-bar.tsx";
import { Prose } from "./prose.tsx";
import { useShell } from "./shell.ts";
import { BODY_ROWS, FRAME_ROWS, useViewport } from "./viewport.ts";

/** What a {@link Frame} shows and does. */
export interface FrameProps {
  readonly title: string;
  /** For the top right corner, such as the round. */
  readonly corner?: string;
  /** A warning, above the key bar. */
  readonly notice?: string;
  /** A calm line in the same place, shown while there is no notice. */
  readonly status?: string;
  readonly keys?: Bindings;
  /** Takes all that is typed or pasted, `q` and `?` included. */
  readonly onText?: (text: string) => void;
  /** Called before any key's own binding, such as to clear a message. */
  readonly onAnyKey?: () => void;
  /** The pages that `?` shows after the list of keys. */
  readonly help?: readonly HelpPage[];
  /** Whether the body is all that `useViewport` gives. Otherwise it is as at 80×24, in the middle. */
  readonly fillsWindow?: boolean;
  /** Whether the body also works in a compact window. Otherwise it asks for a larger one. */
  readonly shrinks?: boolean;
  /**
   * Whether it shows a finished game. The key bar then changes places with the line above it, so
   * that someone who keeps clicking the game's last key doesn't leave the result.
   */
  readonly isResult?: boolean;
  readonly children: ReactNode;
}

/** Every screen's outline: a title, a body, a notice and a key bar. It has the keyboard. */
export function Frame(props: FrameProps): ReactElement {
  const { title, corner = "", notice, status, help = [], fillsWindow, shrinks, children } = props;
  const { listen, quit, clickTargets } = useShell();
  const viewport = useViewport();
  const [{ page, skipped }, setReading] = useState<{ page?: number; skipped: number }>({
    skipped: 0,
  });
  const setPage = (page?: number): void => setReading({ page, skipped: 0 });

  // Keys are not played blind, so a screen that doesn't fit keeps only its way back.
  const fits = shrinks || !viewport.isCompact;
  const keys = enabled(props.keys ?? []).filter(({ keys }) => fits || keys.includes("escape"));
  const onText = fits ? props.onText : undefined;
  const quitting: Binding = { keys: ["q"], label: "quit", run: quit };
  const helping: Binding = { keys: ["?"], label: "help", run: () => setPage(0) };
  const pages = [keysPage([...keys, quitting]), ...help];
  const isHelping = page !== undefined;
  const scrollKey = cursorKey("scroll", {
    count: pages[page ?? 0]?.lines.length ?? 0,
    index: skipped,
    moveTo: (skipped) => setReading({ page, skipped }),
  });
  const bindings = enabled(
    isHelping ? [viewport.isCompact && scrollKey, ...helpKeys(page, pages.length, setPage)] : keys,
  );
  const always = enabled(onText && !isHelping ? [] : [!isHelping && helping, quitting]);

  useLayoutEffect(() =>
    listen({
      onText: isHelping ? undefined : onText,
      onKey(key) {
        const binding = [...bindings, ...always].find(({ keys }) => keys.includes(key.name));
        const run = key.name === "click" ? clickTargets.actionFor(key) : () => binding?.run(key);
        if (!run) return;
        props.onAnyKey?.();
        run();
      },
    }),
  );

  const isWhole = fillsWindow && !isHelping;
  const width = isWhole ? viewport.columns : Math.min(viewport.columns, VIEWPORT.columns);
  const height = isWhole ? viewport.rows : Math.min(viewport.rows, BODY_ROWS);
  const top = Math.floor((viewport.rows - height) / 2);
  const cornerText = clip(corner, viewport.columns - 47);
  return (
    <Box flexDirection="column" width={viewport.columns} height={viewport.rows + FRAME_ROWS}>
      <Box backgroundColor={COLOR.rail} paddingX={1} flexShrink={0} justifyContent="space-between">
        <Text>
          <Text {...STYLE.accent}>Rattlecup</Text>
          {title && ` · ${clip(title, 32)}`}
        </Text>
        <Text {...STYLE.quiet}>{cornerText}</Text>
      </Box>
      <Box flexGrow={1} flexBasis={0} overflowY="hidden" justifyContent="center">
        <Box flexDirection="column" {...{ width, height }} marginTop={top}>
          {isHelping && <Help {...{ pages, page, skipped }} onPick={setPage} />}
          {!isHelping && (fits ? children : <TooSmall />)}
        </Box>
      </Box>
      <Box flexDirection={props.isResult ? "column-reverse" : "column"} flexShrink={0}>
        <Box paddingX={1} minHeight={1} flexShrink={0}>
          <Prose {...(notice ? STYLE.warning : STYLE.quiet)}>
            {printable(notice ?? (fits && !isHelping ? status : undefined) ?? "")}
          </Prose>
        </Box>
        <KeyBar bindings={bindings} always={always} />
      </Box>
    </Box>
  );
}

function TooSmall(): ReactElement {
  return (
    <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
      <Text>{`This screen needs a window of ${VIEWPORT.columns}×${VIEWPORT.rows}.`}</Text>
      <Text {...STYLE.quiet}>Yahtzee and quick Bunco can be played in this one.</Text>
    </Box>
  );
}

function helpKeys(page: number, pages: number, show: (page?: number) => void): Bindings {
  const turn = (by: number): void => show((page + by + pages) % pages);
  return [
    pages > 1 && leftAndRight("more pages", turn),
    { keys: ["tab"], run: () => turn(1) },
    { keys: ["escape", "?", "enter", "space"], label: "back", run: () => show(undefined) },
  ];
}
