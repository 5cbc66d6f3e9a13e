import { describeBox, extrasTitle } from "@rattlecup/client/variants";
import type { BoxId, Card, CardBox, CardTotals, Variant } from "@rattlecup/engine/yahtzee";
import { Fragment, memo, type ReactNode } from "react";
import { classes } from "../../ui/classes.ts";
import { Die } from "../../ui/die.tsx";
import { BonusProgress, Box, isLong } from "./box.tsx";
import parts from "./card-rows.module.css";
import styles from "./score-card.module.css";

/** A name of more characters than this gets smaller type, and two lines. */
const LONG_NAME = 15;

/** One player's column of the card. */
export interface Column {
  readonly seat: number;
  readonly name: string;
  readonly card: Card<BoxId>;
  readonly totals: CardTotals;
  /** The box that was filled last, which is underlined. */
  readonly latest?: BoxId;
  /** The boxes that a stand-in filled. */
  readonly stoodIn: readonly BoxId[];
  /** Whether it is the one card that a narrow screen has room for. */
  readonly isShown: boolean;
  readonly isToMove: boolean;
  readonly className: string;
}

/** What a press on a box calls. */
export type PickBox = (category: BoxId, player: number, isSelected: boolean) => void;

interface BoxRowProps {
  readonly box: CardBox;
  readonly columns: readonly Column[];
  /** What the dice would earn here, for the player whose turn it is. */
  readonly points?: number;
  readonly bonus?: number;
  readonly isSelected: boolean;
  readonly onPick?: PickBox;
  readonly canPick?: (category: BoxId, player: number) => boolean;
}

/** One box on everyone's card. A tap changes few rows, and the others are not drawn again. */
export const BoxRow = memo(function BoxRow(props: BoxRowProps): ReactNode {
  const { box, columns, points, bonus = 0, isSelected, onPick, canPick } = props;
  const category = box.id;
  const isDone = columns.some(({ isShown, card }) => isShown && card.boxes[category] !== undefined);
  return (
    <tr className={classes(isSelected && styles.selected, isDone && styles.done)}>
      <BoxHeading box={box} />
      {columns.map(({ card, seat, name, latest, stoodIn, isShown, isToMove, className }) => {
        const option = isToMove && points !== undefined ? { category, points, bonus } : undefined;
        const isButton = onPick && (canPick ? canPick(category, seat) : option);
        return (
          <td key={seat} className={className} data-shown={isShown}>
            <Box
              category={category}
              name={box.name}
              points={card.boxes[category]}
              option={option}
              isSelected={isToMove && isSelected}
              isLatest={latest === category}
              isByStandIn={stoodIn.includes(category)}
              owner={canPick && columns.length > 1 ? name : undefined}
              onPick={isButton ? () => onPick(category, seat, isSelected) : undefined}
            />
          </td>
        );
      })}
    </tr>
  );
});

const BoxHeading = memo(function BoxHeading({ box }: { box: CardBox }): ReactNode {
  return (
    <th scope="row">
      {"face" in box && <Die face={box.face} />}
      <bdi className={classes(parts.name, box.name.length > LONG_NAME && parts.longName)}>
        {box.name}
      </bdi>
      <small>{describeBox(box)}</small>
    </th>
  );
});

interface BonusRowProps {
  readonly bonus: NonNullable<Variant["bonus"]>;
  readonly columns: readonly Column[];
}

/** The upper bonus on everyone's card. */
export const BonusRow = memo(function BonusRow({ bonus, columns }: BonusRowProps): ReactNode {
  return (
    <tr className={styles.bonus}>
      <th scope="row">
        Bonus<small>{`${bonus.points} for ${bonus.at} or more above`}</small>
      </th>
      {columns.map(({ totals, seat, className }) => (
        <td key={seat} className={className}>
          <BonusProgress key={totals.total} totals={totals} target={bonus.at} />
        </td>
      ))}
    </tr>
  );
});

interface ExtraRowProps {
  readonly variant: Variant;
  readonly columns: readonly Column[];
  /** Makes a button of the sum on the card of the player to move. */
  readonly onPress?: () => void;
}

/** What extra Yahtzees have earned on everyone's card. */
export const ExtraRow = memo(function ExtraRow({
  variant,
  columns,
  onPress,
}: ExtraRowProps): ReactNode {
  const title = extrasTitle(variant);
  return (
    <tr className={styles.extra}>
      <th scope="row">{title}</th>
      {columns.map(({ totals: { yahtzeeBonus }, seat, isToMove, className }) => (
        <td key={seat} className={className}>
          {onPress && isToMove ? (
            <button
              type="button"
              className={parts.addExtra}
              aria-label={`${title}, ${yahtzeeBonus} points. Add one`}
              onClick={onPress}
            >
              {yahtzeeBonus}
            </button>
          ) : (
            <Fragment key={yahtzeeBonus}>{yahtzeeBonus}</Fragment>
          )}
        </td>
      ))}
    </tr>
  );
});

/** Everyone's total. */
export const TotalRow = memo(function TotalRow({
  columns,
}: {
  columns: readonly Column[];
}): ReactNode {
  return (
    <tr className={styles.total}>
      <th scope="row">Total</th>
      {columns.map(({ totals: { total }, seat, className }) => (
        <td key={seat} className={className}>
          <span key={total} className={isLong(total) ? parts.longTotal : undefined}>
            {total}
          </span>
        </td>
      ))}
    </tr>
  );
});
