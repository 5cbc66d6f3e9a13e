import type { NumberedTable } from "@rattlecup/client/games/night";
import {
  describeRoll,
  describeWin,
  nameOf,
  tableTitle,
  teamName,
} from "@rattlecup/client/games/night";
import { type NightState, type Team, teamAt } from "@rattlecup/engine/night";
import { Box, Text, useIsScreenReaderEnabled } from "ink";
import type { ReactElement } from "react";
import { clip } from "../../../platform/terminal/fit.ts";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { BigText } from "../../../ui/big-text.tsx";
import type { DieSize } from "../../../ui/dice.tsx";
import { Felt, SIDE_WIDTH } from "../../bunco/felt.tsx";
import { shortened } from "../labels.ts";

/** Short enough that the outcome of a roll, or the scores of a win, stay on the line. */
const NAME_WIDTH = 20;

type OwnTableProps = NumberedTable & { readonly state: NightState; readonly size: DieSize };

/** A table's dice between its two teams, with what the last roll did. It is three rows higher than they are. */
export function OwnTable(props: OwnTableProps): ReactElement {
  const { state, table, number } = props;
  const { lastRoll, rollOff, winner, rolls } = table;
  const isScreenReader = useIsScreenReaderEnabled();
  const short = isScreenReader ? state : shortened(state, table.seats, NAME_WIDTH);
  const roll = lastRoll && { ...lastRoll, round: state.round };
  // Two rolls in a row can be alike, and a screen reader is told only of lines that change.
  const rollNumber = isScreenReader && lastRoll ? `Roll ${rolls}: ` : "";
  return (
    <>
      <Text {...STYLE.strong}>
        {tableTitle(number) + (rollOff && winner === undefined ? ": roll-off, one turn each" : "")}
      </Text>
      <Felt
        roll={roll}
        size={props.size}
        left={<Side {...props} team={0} />}
        right={<Side {...props} team={1} />}
      />
      <Text>{rollNumber + describeRoll(short, table) || " "}</Text>
      <Text {...STYLE.strong}>{describeWin(short, table) || " "}</Text>
    </>
  );
}

function Side({ state, table, team }: OwnTableProps & { readonly team: Team }): ReactElement {
  const { seats, seat: turn, winner, scores } = table;
  const score = scores?.[team] ?? 0;
  const isLit = team === (winner ?? teamAt(turn));
  const line = (seat: number): ReactElement => {
    const mark = winner === team ? "✓" : winner === undefined && seat === turn ? "▸" : " ";
    return (
      <Text key={seat} {...(mark === " " ? STYLE.quiet : STYLE.accent)}>
        {`${mark} ${clip(nameOf(state, seats[seat] ?? null), SIDE_WIDTH - 5)}  `}
      </Text>
    );
  };
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      aria-label={`${teamName(state, seats, team)}: ${score}.`}
    >
      <BigText text={String(score)} {...(isLit && STYLE.accent)} />
      {[...seats.keys()].filter((seat) => teamAt(seat) === team).map(line)}
    </Box>
  );
}
