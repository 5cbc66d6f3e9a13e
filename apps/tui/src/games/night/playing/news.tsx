import { describePlace, isPerson, nameOf, peopleOf, placeOf } from "@rattlecup/client/games/night";
import {
  type NightState,
  type NightTable,
  nextSeating,
  type Seating,
  tablesOf,
} from "@rattlecup/engine/night";
import { Box, Text, useIsScreenReaderEnabled } from "ink";
import type { ReactElement } from "react";
import { clip } from "../../../platform/terminal/fit.ts";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { BigText } from "../../../ui/big-text.tsx";
import { Celebration } from "../../../ui/celebration.tsx";
import { useCountdown } from "../../../ui/motion.ts";
import { Figure } from "../../bunco/felt.tsx";
import { shortened } from "../labels.ts";
import { PAGE_WIDTH } from "../layout.ts";

const ROWS = 5;
const CHEER_MILLISECONDS = 1500;

interface NewsProps {
  readonly state: NightState;
  /** The table whose dice are shown. */
  readonly table: NightTable;
}

/** What matters most just now, in five rows: the next seat, a Bunco, the bell, or one's own sheet. */
export function News({ state, table }: NewsProps): ReactElement | undefined {
  const seating = nextSeating(state);
  const isBunco = table.lastRoll?.kind === "bunco";
  // A Bunco often ends the round, and gets its cheer before the news of the next one.
  const isCheering = useCountdown(table.lastRoll, isBunco ? 1 : 0, CHEER_MILLISECONDS) > 0;
  const isPlaying = tablesOf(state).some(({ winner }) => winner === undefined);
  if (isCheering) return <Celebration key={table.rolls} word="Bunco!" width={PAGE_WIDTH - 2} />;
  if (seating) return <NextSeats state={state} seating={seating} />;
  if (isPlaying && state.rounds.at(-1)?.bellRung) {
    return (
      <>
        <BigText text="Bell!" {...STYLE.accent} />
        <Text {...STYLE.strong}>The bell has rung: the tables finish their turns.</Text>
      </>
    );
  }
  const player = table.seats.find((sitter) => isPerson(state, sitter));
  const sheet = player === undefined ? undefined : state.sheets[player];
  if (!sheet) return undefined;
  return (
    <>
      {peopleOf(state).length > 1 && <Text>{clip(nameOf(state, player ?? null), PAGE_WIDTH)}</Text>}
      <Box gap={6}>
        <Figure label="Wins" value={sheet.wins} />
        <Figure label="Losses" value={sheet.losses} />
        <Figure label="Buncos" value={sheet.buncos} />
        <Figure label="Minis" value={sheet.miniBuncos} />
      </Box>
    </>
  );
}

function NextSeats({ state, seating }: { state: NightState; seating: Seating }): ReactElement {
  const isScreenReader = useIsScreenReaderEnabled();
  const people = peopleOf(state);
  const [only, ...others] = people;
  if (only !== undefined && others.length === 0) {
    return (
      <>
        <BigText text={`Table ${placeOf(seating, only)?.table}`} {...STYLE.accent} />
        <Text {...STYLE.strong}>{`Next: ${describePlace(state, seating, only)}`}</Text>
      </>
    );
  }
  const isCut = !isScreenReader && people.length >= ROWS;
  const named = isCut ? people.slice(0, ROWS - 1) : people;
  const partners = named.map((player) => placeOf(seating, player)?.partner ?? null);
  const short = isScreenReader ? state : shortened(state, [...named, ...partners], 12);
  return (
    <Box flexDirection="column">
      <Text {...STYLE.quiet}>{`Next round${isCut ? " (Tab shows everyone)" : ""}:`}</Text>
      <Text {...STYLE.strong}>
        {named.map((player) => describePlace(short, seating, player)).join("\n")}
      </Text>
    </Box>
  );
}
