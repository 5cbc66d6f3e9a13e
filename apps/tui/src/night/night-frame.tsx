import { gameTitle } from "@rattlecup/client/games";
import { roundTitle } from "@rattlecup/client/games/night";
import type { RoundId } from "@rattlecup/engine/night";
import { Box, useIsScreenReaderEnabled } from "ink";
import type { ReactElement, ReactNode } from "react";
import stringWidth from "string-width";
import { STAGE } from "../terminal/display.ts";
import type { Bindings } from "../ui/bindings.ts";
import { clip } from "../ui/fit.ts";
import { Frame } from "../ui/frame.tsx";
import { helpFor } from "./help.ts";
import { SIDEBAR_WIDTH, Sidebar } from "./sidebar.tsx";
import type { Night } from "./use-night.ts";

/** The columns beside the sidebar. */
export const PAGE_WIDTH: number = STAGE.columns - SIDEBAR_WIDTH - 1;

const LINE_WIDTH = STAGE.columns - 2;

/** What each page of a night takes. */
export interface PageProps {
  readonly night: Night;
  /** Keys that its screen has on every page, such as undo. */
  readonly keys?: Bindings;
}

interface NightFrameProps {
  readonly night: Night;
  readonly keys: Bindings;
  /** What to do next. */
  readonly hint?: string;
  /** The round that the page is about, if it is not being played. */
  readonly otherRound?: RoundId;
  /** Leaves out the sidebar. */
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

/** A page of a night, beside the target and the list of pages. */
export function NightFrame(props: NightFrameProps): ReactElement {
  const { night, keys, hint, otherRound, isWide, children } = props;
  const { state, title = gameTitle("night"), said, status, notice, onAnyKey } = night;
  const isSpoken = useIsScreenReaderEnabled();
  const sentences = [said, hint, status].filter((sentence): sentence is string => !!sentence);
  return (
    <Frame
      {...{ title, keys, notice, onAnyKey }}
      corner={state.isOver ? "Game over" : roundTitle(state, state)}
      status={isSpoken ? sentences.join(" ") : asManyAsFit(sentences)}
      help={helpFor(state)}
    >
      <Box flexGrow={1} flexDirection={isSpoken ? "column" : "row"}>
        {!isWide && <Sidebar night={night} otherRound={otherRound} />}
        <Box flexDirection="column" width={isWide ? STAGE.columns : PAGE_WIDTH}>
          {children}
        </Box>
      </Box>
    </Frame>
  );
}

/** The first sentence may run to a second line. The others get what it leaves of the first. */
function asManyAsFit([first = "", ...others]: readonly string[]): string {
  return others.reduce(
    (line, next) => (stringWidth(`${line} ${next}`) <= LINE_WIDTH ? `${line} ${next}` : line),
    clip(first, 2 * LINE_WIDTH),
  );
}
