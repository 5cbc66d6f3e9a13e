import { printable } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import { type ReactElement, type ReactNode, useLayoutEffect, useState } from "react";
import { useShell } from "../app/context.ts";
import { STAGE } from "../terminal/display.ts";
import { type Binding, type Bindings, leftAndRight, present } from "./bindings.ts";
import { clip } from "./fit.ts";
import { Help, type HelpPage, keysPage } from "./help.tsx";
import { KeyBar } from "./key-bar.tsx";
import { Prose } from "./prose.tsx";
import { COLOR, STYLE } from "./theme.ts";

/** The rows that a frame leaves for its children. A notice of two lines covers the last one. */
export const BODY_ROWS: number = STAGE.rows - 3;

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
  readonly children: ReactNode;
}

/** Every screen's outline: a title, a body, a notice and a key bar. It has the keyboard. */
export function Frame(props: FrameProps): ReactElement {
  const { title, corner = "", notice, status, keys = [], onText, help = [], children } = props;
  const { listen, quit } = useShell();
  const [page, setPage] = useState<number>();

  const quitting: Binding = { keys: ["q"], label: "quit", run: quit };
  const helping: Binding = { keys: ["?"], label: "help", run: () => setPage(0) };
  const pages = [keysPage([...present(keys), quitting]), ...help];
  const isHelping = page !== undefined;
  const bindings = present(isHelping ? helpKeys(page, pages.length, setPage) : keys);
  const always = present(onText && !isHelping ? [] : [!isHelping && helping, quitting]);

  useLayoutEffect(() =>
    listen({
      onText: isHelping ? undefined : onText,
      onKey(key) {
        props.onAnyKey?.();
        [...bindings, ...always].find(({ keys }) => keys.includes(key.name))?.run(key);
      },
    }),
  );

  return (
    <Box flexDirection="column" width={STAGE.columns} height={STAGE.rows}>
      <Box backgroundColor={COLOR.rail} paddingX={1} flexShrink={0} justifyContent="space-between">
        <Text>
          <Text {...STYLE.accent}>Rattlecup</Text>
          {title && ` · ${clip(title, 32)}`}
        </Text>
        <Text {...STYLE.quiet}>{clip(corner, 33)}</Text>
      </Box>
      <Box flexGrow={1} flexBasis={0} overflowY="hidden">
        <Box flexDirection="column" width={STAGE.columns} height={BODY_ROWS}>
          {isHelping ? <Help pages={pages} page={page} /> : children}
        </Box>
      </Box>
      <Box paddingX={1} minHeight={1} flexShrink={0}>
        <Prose {...(notice ? STYLE.warning : STYLE.quiet)}>
          {printable(notice ?? status ?? "")}
        </Prose>
      </Box>
      <KeyBar bindings={bindings} always={always} />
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
