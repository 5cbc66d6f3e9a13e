import {
  type NightState,
  type NightTable,
  nextSeating,
  type Seating,
} from "@rattlecup/engine/night";
import { isPerson, peopleOf, placeOf } from "@rattlecup/table/night/seats";
import { describePlace, nameOf } from "@rattlecup/table/night/words";
import { Box, Text, useIsScreenReaderEnabled } from "ink";
import type { ReactElement } from "react";
import { Figure } from "../../bunco/felt.tsx";
import { BigText } from "../../ui/big-text.tsx";
import { Celebration } from "../../ui/celebration.tsx";
import { clip } from "../../ui/fit.ts";
import { STYLE } from "../../ui/theme.ts";
import { PAGE_WIDTH } from "../night-frame.tsx";

const ROWS = 5;

interface NewsProps {
  readonly state: NightState;
  /** The table whose dice are shown. */
  readonly table: NightTable;
}

/** What matters most just now, in five rows: the next seat, a Bunco, the bell, or one's own sheet. */
export function News({ state, table }: NewsProps): ReactElement | undefined {
  const seating = nextSeating(state);
  if (seating) return <NextSeats state={state} seating={seating} />;
  if (table.lastRoll?.kind === "bunco") {
    return <Celebration key={table.rolls} word="Bunco!" width={PAGE_WIDTH - 2} />;
  }
  if (state.rounds.at(-1)?.bellRung) {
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
  const isSpoken = useIsScreenReaderEnabled();
  const people = peopleOf(state);
  const players = state.players.map(({ name }) => ({ name: clip(name, 12) }));
  const places = people.map((player) =>
    describePlace(isSpoken ? state : { ...state, players }, seating, player),
  );
  const isCut = !isSpoken && places.length >= ROWS;
  const lines = isCut ? [...places.slice(0, ROWS - 2), "Tab shows everyone's seat."] : places;
  const [alone] = people.length === 1 ? people.map((player) => placeOf(seating, player)) : [];
  return (
    <>
      <Text {...STYLE.quiet}>The bell has rung. Next round:</Text>
      {alone && <BigText text={`Table ${alone.table}`} {...STYLE.accent} />}
      <Text {...STYLE.strong}>{lines.join("\n")}</Text>
    </>
  );
}
