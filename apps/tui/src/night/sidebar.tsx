import { AWARD_TITLES, nameOf, roundTitle } from "@rattlecup/client/games/night";
import type { RoundId } from "@rattlecup/engine/night";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { BigText } from "../ui/big-text.tsx";
import { cycle } from "../ui/bindings.ts";
import { clip, fit } from "../ui/fit.ts";
import { STYLE } from "../ui/theme.ts";
import { SIGNS } from "./labels.ts";
import { Target } from "./target.tsx";
import type { Night } from "./use-night.ts";

/** The columns that the target takes, with its margin. */
export const SIDEBAR_WIDTH = 20;

interface SidebarProps {
  readonly night: Night;
  /** A round that is over or yet to start, which takes the place of the target. */
  readonly otherRound: RoundId | undefined;
}

/** The target, the pages that Tab goes through, and who has the travelling die. */
export function Sidebar({ night, otherRound }: SidebarProps): ReactElement {
  const { state, pages, page } = night;
  return (
    <Box flexDirection="column" width={SIDEBAR_WIDTH} paddingLeft={1} flexShrink={0}>
      {state.isOver && !otherRound ? (
        <Box flexDirection="column" height={11} justifyContent="center">
          <BigText text="Game" {...STYLE.accent} />
          <BigText text="over" {...STYLE.accent} />
        </Box>
      ) : (
        <Target
          round={(otherRound ?? state).round}
          caption={otherRound && roundTitle(state, otherRound)}
        />
      )}
      <Box flexDirection="column" flexGrow={1} paddingTop={1} aria-label={`${page}.`}>
        {pages.map((title) => (
          <Text key={title} {...(title === page ? STYLE.accent : STYLE.quiet)}>
            {` ${title === page ? "▸" : " "} ${fit(title, 11)}`}
            {title === cycle(pages, page, 1) && <Text {...STYLE.accent}>Tab</Text>}
          </Text>
        ))}
      </Box>
      {state.dieHolder !== undefined && !state.isOver && (
        <Box
          flexDirection="column"
          aria-label={`${AWARD_TITLES.travellingDie}: ${nameOf(state, state.dieHolder)}.`}
        >
          <Text {...STYLE.quiet}>{` ${SIGNS.die} ${AWARD_TITLES.travellingDie}`}</Text>
          <Text {...STYLE.strong}>{`   ${clip(nameOf(state, state.dieHolder), 15)}`}</Text>
        </Box>
      )}
    </Box>
  );
}
