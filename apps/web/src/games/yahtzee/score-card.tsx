import { boxesFilledIn, latestBox } from "@rattlecup/client/games/yahtzee";
import type { Player } from "@rattlecup/engine";
import {
  type BoxId,
  type BoxOption,
  type Card,
  type CardBox,
  scoringOf,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import type { CSSProperties, ReactNode } from "react";
import { useMemo } from "react";
import { classes } from "../../ui/classes.ts";
import { PAPER } from "../../ui/paper.tsx";
import { CardHead } from "./card-head.tsx";
import type { Column, PickBox } from "./card-rows.tsx";
import { BonusRow, BoxRow, ExtraRow, TotalRow } from "./card-rows.tsx";
import styles from "./score-card.module.css";
import tallStyles from "./tall-card.module.css";

/** With more lower boxes than this, a phone's card has its head and its sums in the left half. */
const MOST_ABOVE_SUMS = 7;

interface ScoreCardProps {
  readonly variant: Variant;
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
  variant,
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
  const scoring = scoringOf(variant);
  const columns = useMemo(
    () =>
      cards.map(
        (card, seat): Column => ({
          ...{ card, seat, name: players[seat]?.name ?? "", totals: scoring.totals(card) },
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
    [cards, players, player, shown, stoodIn, scoring],
  );

  const boxRow = (box: CardBox): ReactNode => {
    const option = options.find(({ category }) => category === box.id);
    return (
      <BoxRow
        key={box.id}
        {...{ box, columns, onPick, canPick }}
        points={option?.points}
        bonus={option?.bonus}
        isSelected={box.id === selected}
      />
    );
  };

  const { name, lower, bonus, extra } = variant;
  const upper = scoring.boxes.filter((box) => "face" in box);
  const rows = {
    "--head": cards.length > 1 ? 1 : 0,
    "--upper": upper.length + (bonus ? 1 : 0),
    "--lower": lower.length,
    "--sums": extra ? 2 : 1,
  } as CSSProperties;
  return (
    // Another card replaces this one whole, so that no row is seen to shift.
    <table
      key={name}
      className={classes(
        PAPER,
        styles.card,
        cards.length > 1 && styles.shared,
        cards.length > 2 && styles.crowded,
        lower.length > MOST_ABOVE_SUMS && tallStyles.tall,
      )}
      style={rows}
      aria-label="Score card"
    >
      <CardHead players={players} columns={columns} />
      <tbody className={styles.upper}>
        {upper.map(boxRow)}
        {bonus && <BonusRow bonus={bonus} columns={columns} />}
      </tbody>
      <tbody className={styles.lower}>{lower.map(boxRow)}</tbody>
      <tfoot>
        {extra && <ExtraRow variant={variant} columns={columns} onPress={onExtra} />}
        <TotalRow columns={columns} />
      </tfoot>
    </table>
  );
}
