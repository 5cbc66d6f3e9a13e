import { boxesFilledIn, latestBox } from "@rattlecup/client/games/yahtzee";
import type { Player } from "@rattlecup/engine";
import {
  type BoxId,
  type BoxOption,
  type Card,
  cardTotals,
  LOWER_CATEGORIES,
  UPPER_CATEGORIES,
} from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { useMemo } from "react";
import { classes } from "../../ui/classes.ts";
import { PAPER } from "../../ui/paper.tsx";
import { CardHead } from "./card-head.tsx";
import type { Column, PickBox } from "./card-rows.tsx";
import { BoxRow, SumRow } from "./card-rows.tsx";
import styles from "./score-card.module.css";

interface ScoreCardProps {
  readonly players: readonly Player[];
  readonly cards: readonly Card<BoxId>[];
  /** Whose turn it is, if anyone's. */
  readonly player?: number;
  /** The one card that a narrow screen has room for. */
  readonly shown: number;
  /** What the dice would earn the player whose turn it is. */
  readonly options?: readonly BoxOption<BoxId>[];
  readonly selected?: BoxId;
  /** Each player's rounds that a stand-in played. Keep it stable. */
  readonly stoodIn?: readonly (readonly number[])[];
  /** Makes buttons of the options, or of the boxes that `canPick` names. Keep both stable. */
  readonly onPick?: PickBox;
  readonly canPick?: (category: BoxId, player: number) => boolean;
  /** What a press on the row of extra Yahtzees calls. Keep it stable. */
  readonly onExtra?: () => void;
}

/** The paper score card: one player's in two columns on a phone, everyone's on a wide screen. */
export function ScoreCard({
  players,
  cards,
  player,
  shown,
  options = [],
  selected,
  stoodIn,
  onPick,
  canPick,
  onExtra,
}: ScoreCardProps): ReactNode {
  const columns = useMemo(
    () =>
      cards.map(
        (card, seat): Column => ({
          ...{ card, seat, name: players[seat]?.name ?? "", totals: cardTotals(card) },
          latest: latestBox(card),
          stoodIn: boxesFilledIn(card, stoodIn?.[seat]),
          isShown: seat === shown,
          isToMove: seat === player,
          className: classes(
            styles.cell,
            seat === shown && styles.shown,
            seat === player && cards.length > 1 && styles.current,
          ),
        }),
      ),
    [cards, players, player, shown, stoodIn],
  );

  const boxRow = (category: BoxId, face?: number): ReactNode => {
    const option = options.find((one) => one.category === category);
    return (
      <BoxRow
        key={category}
        {...{ category, face, columns, onPick, canPick }}
        points={option?.points}
        bonus={option?.bonus}
        isSelected={category === selected}
      />
    );
  };

  return (
    <table
      className={classes(
        PAPER,
        styles.card,
        cards.length > 1 && styles.shared,
        cards.length > 2 && styles.crowded,
      )}
      aria-label="Score card"
    >
      <CardHead players={players} columns={columns} />
      <tbody className={styles.upper}>
        {UPPER_CATEGORIES.map((category, index) => boxRow(category, index + 1))}
        <SumRow sum="bonus" columns={columns} />
      </tbody>
      <tbody>{LOWER_CATEGORIES.map((category) => boxRow(category))}</tbody>
      <tfoot>
        <SumRow sum="extra" columns={columns} onPress={onExtra} />
        <SumRow sum="total" columns={columns} />
      </tfoot>
    </table>
  );
}
