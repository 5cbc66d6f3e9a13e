import {
  AWARD_TITLES,
  BELL_HAS_RUNG,
  isAfterBell,
  isPerson,
  nameOf,
  roundTitle,
} from "@rattlecup/client/games/night";
import { awardsOf, type NightState, type RoundId } from "@rattlecup/engine/night";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { clip, fit } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { BigText } from "../../ui/big-text.tsx";
import { cycle } from "../../ui/bindings.ts";
import { Celebration } from "../../ui/celebration.tsx";
import { Clickable } from "../../ui/clickable.tsx";
import { SIGNS } from "./labels.ts";
import { SIDEBAR_WIDTH } from "./layout.ts";
import { Target } from "./target.tsx";
import type { Night } from "./use-night.ts";

interface SidebarProps {
  readonly night: Night;
  /**
   * Words about a round that is over or has yet to start. They are shown in place of the target.
   */
  readonly otherRound: RoundId | undefined;
}

/** The target, the bell, the pages that Tab goes through, and who has the travelling die. */
export function Sidebar({ night, otherRound }: SidebarProps): ReactElement {
  const { state, pages, page, show } = night;
  const cheer = state.isOver ? cheerFor(state) : undefined;
  return (
    <Box flexDirection="column" width={SIDEBAR_WIDTH} paddingLeft={1} flexShrink={0}>
      {state.isOver && !otherRound ? (
        <Box flexDirection="column" height={11} justifyContent="center">
          {cheer?.map((word) => <Celebration key={word} word={word} width={SIDEBAR_WIDTH - 2} />) ??
            ["Game", "over"].map((word) => <BigText key={word} text={word} {...STYLE.accent} />)}
        </Box>
      ) : (
        <Target
          round={(otherRound ?? state).round}
          caption={otherRound && roundTitle(state, otherRound)}
        />
      )}
      <Box height={1} flexShrink={0}>
        {isAfterBell(state) && <Text {...STYLE.accent}>{BELL_HAS_RUNG}</Text>}
      </Box>
      <Box flexDirection="column" flexGrow={1} aria-label={`${page}.`}>
        {pages.map((title) => (
          <Clickable key={title} onClick={() => show(title)}>
            <Text {...(title === page ? STYLE.accent : STYLE.quiet)}>
              {` ${title === page ? "▸" : " "} ${fit(title, 11)}`}
            </Text>
            {title === cycle(pages, page, 1) && <Text {...STYLE.accent}>Tab</Text>}
          </Clickable>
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

/** A party's awards are cheered. Among computers, a person has to have won one worth having. */
function cheerFor(state: NightState): readonly string[] | undefined {
  const prizes = awardsOf(state).filter(({ kind }) => kind !== "losses");
  const hasWon = prizes.some(({ players }) => players.some((player) => isPerson(state, player)));
  return hasWon ? ["Well", "done"] : undefined;
}
