import {
  AWARD_TITLES,
  awardWinners,
  describePassedOver,
  describePayout,
  describePot,
  isPerson,
  nameOf,
  payoutNotes,
} from "@rattlecup/client/games/night";
import { listOf } from "@rattlecup/client/text";
import { type NightState, nightStandings, type Prize, prizesOf } from "@rattlecup/engine/night";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import stringWidth from "string-width";
import { clip } from "../../../platform/terminal/fit.ts";
import { COLOR, STYLE } from "../../../platform/terminal/theme.ts";
import { BigText } from "../../../ui/big-text.tsx";
import { Paper } from "../../../ui/paper.tsx";
import { PAGE_WIDTH, useNightLayout } from "../layout.ts";
import { NightFrame, type PageProps } from "../night-frame.tsx";
import { exportKey } from "./export-key.ts";
import { describeStanding } from "./standings-page.tsx";

const FIGURE_WIDTH = 13;
const LARGEST_FIGURE = 999;
/** The rows under the awards, for how the people did among the computers. */
const OWN_ROWS = 3;
/** From this height on, each award gets an empty row above and below. */
const AIRY_ROWS = 30;
const TEXT_WIDTH = PAGE_WIDTH - FIGURE_WIDTH - 3;

/** The die stands where the other awards have their count. */
const SMALL_DIE = "╭───╮\n│ ● │\n╰───╯";

/** The awards and what they pay, so far or for good. */
export function AwardsPage({ night, keys = [] }: PageProps): ReactElement {
  const { state } = night;
  const layout = useNightLayout(state);
  const own = state.realDice
    ? []
    : nightStandings(night.game).filter(({ player }) => isPerson(state, player));
  const prizes = prizesOf(state);
  const ownLines = own.map((one) => describeStanding({ ...one, name: clip(one.name, 10) }));
  // At 80×24 the six awards fill the page, and only the status line is left for a person's own.
  const ownRows = Math.min(OWN_ROWS, layout.rows - 2 - 3 * prizes.length);
  const more =
    describePot(state) ?? payoutNotes(state)[0] ?? (ownRows > 0 ? undefined : ownLines[0]);
  const hint = `${state.isOver ? "Game over." : "These are the awards so far."} ${more ?? ""}`;
  return (
    <NightFrame
      night={night}
      layout={layout}
      keys={night.withKeys([exportKey(night), ...keys])}
      hint={hint}
    >
      <Paper width={layout.pageWidth}>
        {prizes.map((award, index) => (
          <Award
            key={award.kind}
            state={state}
            award={award}
            isShaded={index % 2 === 1}
            margin={Number(layout.rows >= AIRY_ROWS)}
          />
        ))}
      </Paper>
      {ownLines.slice(0, Math.max(0, ownRows)).map((line) => (
        <Text key={line} {...STYLE.accent} wrap="truncate">{` ${line}`}</Text>
      ))}
    </NightFrame>
  );
}

interface AwardProps {
  readonly state: NightState;
  readonly award: Prize;
  readonly isShaded: boolean;
  /** The empty rows above and below it. */
  readonly margin: number;
}

function Award({ state, award, isShaded, margin }: AwardProps): ReactElement {
  const { kind, winners, tied, count } = award;
  const players = winners.map(({ player }) => player);
  const payout = describePayout(state, award);
  const title = `${AWARD_TITLES[kind]}${winners.length < tied.length ? ", by a roll-off" : ""}`;
  const isWon = players.length > 0;
  const names = isWon ? twoLinesOf(players.map((player) => nameOf(state, player))) : "Nobody";
  const prize = [payout && `Prize: ${payout}`, describePassedOver(state, award)]
    .filter(Boolean)
    .join(". ");
  // Where the names need both of their lines, the prize goes beside the title.
  const isCrowded = names.includes("\n");
  const style = isWon ? STYLE.pen : STYLE.pencil;
  const tally = isWon && count !== undefined ? `, with ${count}` : "";
  return (
    <Box
      height={3 + 2 * margin}
      paddingY={margin}
      backgroundColor={isShaded ? COLOR.band : COLOR.paper}
      aria-label={`${title}: ${awardWinners(state, award)}${tally}.${prize && ` ${prize.replace(/\.?$/, ".")}`}`}
    >
      <Box width={FIGURE_WIDTH} justifyContent="center" flexShrink={0}>
        {count === undefined || count > LARGEST_FIGURE ? (
          <Text {...style}>{count ?? SMALL_DIE}</Text>
        ) : (
          <BigText text={String(count)} {...style} />
        )}
      </Box>
      <Box flexDirection="column">
        <Text {...STYLE.pencil}>
          {title}
          {isCrowded && <Text {...STYLE.pen}>{clip(`  ${prize}`, TEXT_WIDTH - title.length)}</Text>}
        </Text>
        <Text {...(isWon ? STYLE.heading : STYLE.pencil)}>{names}</Text>
        {!isCrowded && <Text {...STYLE.pen}>{clip(prize, TEXT_WIDTH)}</Text>}
      </Box>
    </Box>
  );
}

/** As many names as two lines hold, and then how many more share the award. */
function twoLinesOf(names: readonly string[]): string {
  const fitting = (from: number, width: number): number => {
    let end = from + 1;
    while (end < names.length && stringWidth(listOf(names.slice(from, end + 1))) < width) end++;
    return end;
  };
  const line = (words: readonly string[]): string => clip(listOf(words), TEXT_WIDTH);
  const split = fitting(0, TEXT_WIDTH);
  if (split === names.length) return line(names);
  const first = `${clip(names.slice(0, split).join(", "), TEXT_WIDTH - 1)},`;
  if (fitting(split, TEXT_WIDTH) === names.length) return `${first}\n${line(names.slice(split))}`;
  const room = TEXT_WIDTH - " and 100 more".length;
  const end = fitting(split, room);
  return `${first}\n${clip(names.slice(split, end).join(", "), room)} and ${names.length - end} more`;
}
