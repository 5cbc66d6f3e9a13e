import { BOX_HELP } from "@rattlecup/client/games/yahtzee";
import type { BoxId, Card, CardTotals } from "@rattlecup/engine/yahtzee";
import { CATEGORY_NAMES, UPPER_BONUS, UPPER_BONUS_TARGET } from "@rattlecup/engine/yahtzee";
import { Fragment, memo, type ReactNode } from "react";
import { classes } from "../../ui/classes.ts";
import { Die } from "../../ui/die.tsx";
import { BonusProgress, Box } from "./box.tsx";
import styles from "./score-card.module.css";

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
  readonly category: BoxId;
  readonly face?: number;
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
  const { category, face, columns, points, bonus = 0, isSelected, onPick, canPick } = props;
  const isDone = columns.some(({ isShown, card }) => isShown && card.boxes[category] !== undefined);
  return (
    <tr className={classes(isSelected && styles.selected, isDone && styles.done)}>
      <BoxHeading category={category} face={face} />
      {columns.map(({ card, seat, name, latest, stoodIn, isShown, isToMove, className }) => {
        const option = isToMove && points !== undefined ? { category, points, bonus } : undefined;
        const isButton = onPick && (canPick ? canPick(category, seat) : option);
        return (
          <td key={seat} className={className} data-shown={isShown}>
            <Box
              category={category}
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

const BoxHeading = memo(function BoxHeading({
  category,
  face,
}: Pick<BoxRowProps, "category" | "face">): ReactNode {
  return (
    <th scope="row">
      {face && <Die face={face} />}
      {CATEGORY_NAMES[category]}
      <small>{BOX_HELP[category]}</small>
    </th>
  );
});

const SUMS = {
  bonus: {
    label: (
      <>
        Bonus<small>{`${UPPER_BONUS} for ${UPPER_BONUS_TARGET} or more above`}</small>
      </>
    ),
    show: (totals: CardTotals): ReactNode => <BonusProgress totals={totals} />,
  },
  extra: { label: "Extra Yahtzees", show: ({ yahtzeeBonus }: CardTotals): number => yahtzeeBonus },
  total: { label: "Total", show: ({ total }: CardTotals): number => total },
};

interface SumRowProps {
  readonly sum: keyof typeof SUMS;
  readonly columns: readonly Column[];
  /** Makes a button of the sum on the card of the player to move. */
  readonly onPress?: () => void;
}

/** One of the sums on everyone's card. */
export const SumRow = memo(function SumRow({ sum, columns, onPress }: SumRowProps): ReactNode {
  const { label, show } = SUMS[sum];
  return (
    <tr className={styles[sum]}>
      <th scope="row">{label}</th>
      {columns.map(({ totals, seat, isToMove, className }) => (
        <td key={seat} className={className}>
          {onPress && isToMove ? (
            <button
              type="button"
              className={styles.addExtra}
              aria-label={`Extra Yahtzees, ${totals.yahtzeeBonus} points. Add one`}
              onClick={onPress}
            >
              {show(totals)}
            </button>
          ) : (
            <Fragment key={totals.total}>{show(totals)}</Fragment>
          )}
        </td>
      ))}
    </tr>
  );
});
