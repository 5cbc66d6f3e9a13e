import { gameTitle } from "@rattlecup/client/games";
import { nightTitle, roundTitle } from "@rattlecup/client/games/night";
import type { RoundId } from "@rattlecup/engine/night";
import { Box, useIsScreenReaderEnabled } from "ink";
import type { ReactElement, ReactNode } from "react";
import stringWidth from "string-width";
import { clip } from "../../platform/terminal/fit.ts";
import type { Bindings } from "../../ui/bindings.ts";
import { Frame } from "../../ui/frame.tsx";
import { useViewport } from "../../ui/viewport.ts";
import { helpFor } from "./help.ts";
import { type NightLayout, SIDEBAR_WIDTH } from "./layout.ts";
import { Sidebar } from "./sidebar.tsx";
import { StandingsBoard } from "./standings-board.tsx";
import type { Night } from "./use-night.ts";

/** What each page of a night takes. */
export interface PageProps {
  readonly night: Night;
  /** Keys that its screen has on every page, such as undo. */
  readonly keys?: Bindings;
}

interface NightFrameProps {
  readonly night: Night;
  readonly keys: Bindings;
  readonly layout: NightLayout;
  /** What to do next. */
  readonly hint?: string;
  /** The round that the page is about, if it is not being played. */
  readonly otherRound?: RoundId;
  /** Leaves out the sidebar. */
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

/** A page of a night, between the target with the list of pages, and the standings if they fit. */
export function NightFrame(props: NightFrameProps): ReactElement {
  const { night, keys, layout, hint, otherRound, isWide, children } = props;
  const { game, state, said, pending, status, banner, notice, onAnyKey } = night;
  const title = state.isOver ? nightTitle(game) : (night.title ?? gameTitle("night"));
  const round = roundTitle(state, state);
  const isScreenReader = useIsScreenReaderEnabled();
  const { columns } = useViewport();
  const { pageWidth, board, rows } = layout;
  const sentences = [pending, said, hint, status].filter(
    (sentence): sentence is string => !!sentence,
  );
  return (
    <Frame
      {...{ title, keys, notice, onAnyKey }}
      fillsWindow
      isResult={state.isOver}
      corner={state.isOver ? "Game over" : banner ? `${banner} · ${round}` : round}
      status={isScreenReader ? sentences.join(" ") : asManyAsFit(sentences, columns - 2)}
      help={helpFor(state)}
    >
      <Box flexGrow={1} flexDirection={isScreenReader ? "column" : "row"}>
        {!isWide && <Sidebar night={night} otherRound={otherRound} />}
        <Box flexDirection="column" width={pageWidth + (isWide ? SIDEBAR_WIDTH : 0)} flexShrink={0}>
          {children}
        </Box>
        {board && <StandingsBoard game={night.game} board={board} rows={rows} />}
      </Box>
    </Frame>
  );
}

/**
 * The first sentence may wrap to a second line. The others have to fit in what is left of the first
 * line.
 */
function asManyAsFit([first = "", ...others]: readonly string[], width: number): string {
  return others.reduce(
    (line, next) => (stringWidth(`${line} ${next}`) <= width ? `${line} ${next}` : line),
    clip(first, 2 * width),
  );
}
