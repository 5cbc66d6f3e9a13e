import { BOX_HELP } from "@rattlecup/client/games/yahtzee";
import {
  type BoxOption,
  CATEGORY_NAMES,
  type Card,
  type CardTotals,
  type Category,
  cardTotals,
  LOWER_CATEGORIES,
  UPPER_BONUS,
  UPPER_BONUS_TARGET,
  UPPER_CATEGORIES,
} from "@rattlecup/engine/yahtzee";
import { Fragment, type ReactNode } from "react";
import { classes } from "../ui/classes.ts";
import { Die } from "../ui/die.tsx";
import { PAPER } from "../ui/paper.tsx";
import { BonusProgress, Box } from "./box.tsx";
import styles from "./score-card.module.css";

interface ScoreCardProps {
  readonly players: readonly { readonly name: string }[];
  readonly cards: readonly Card[];
  /** Whose turn it is, if anyone's. */
  readonly player?: number;
  /** The one card that a narrow screen has room for. */
  readonly shown: number;
  /** What the dice would earn the player whose turn it is. */
  readonly options?: readonly BoxOption[];
  readonly selected?: Category;
  /** The box that was filled last, which is underlined. */
  readonly latest?: { readonly player: number; readonly category: Category };
  /** Makes buttons of the options, or of the boxes that `canPick` names. */
  readonly onPick?: (category: Category, player: number) => void;
  readonly canPick?: (category: Category, player: number) => boolean;
}

/** The paper score card: one player's in two columns on a phone, everyone's on a wide screen. */
export function ScoreCard({
  players,
  cards,
  player,
  shown,
  options = [],
  selected,
  latest,
  onPick,
  canPick,
}: ScoreCardProps): ReactNode {
  const columns = cards.map((card, seat) => ({
    card,
    seat,
    totals: cardTotals(card),
    className: classes(
      styles.cell,
      seat === shown && styles.shown,
      seat === player && cards.length > 1 && styles.current,
    ),
  }));

  const boxRow = (category: Category, face?: number): ReactNode => (
    <tr
      key={category}
      className={classes(
        category === selected && styles.selected,
        cards[shown]?.boxes[category] !== undefined && styles.done,
      )}
    >
      <th scope="row">
        {face && <Die face={face} />}
        {CATEGORY_NAMES[category]}
        <small>{BOX_HELP[category]}</small>
      </th>
      {columns.map(({ card, seat, className }) => {
        const option =
          seat === player ? options.find((one) => one.category === category) : undefined;
        const isButton = onPick && (canPick ? canPick(category, seat) : option);
        return (
          <td key={seat} className={className} data-shown={seat === shown}>
            <Box
              category={category}
              points={card.boxes[category]}
              option={option}
              isSelected={seat === player && category === selected}
              isLatest={latest?.player === seat && latest.category === category}
              owner={canPick && cards.length > 1 ? players[seat]?.name : undefined}
              onPick={isButton ? () => onPick(category, seat) : undefined}
            />
          </td>
        );
      })}
    </tr>
  );

  const sumRow = (
    label: ReactNode,
    show: (totals: CardTotals) => ReactNode,
    rowClass?: string,
  ): ReactNode => (
    <tr className={rowClass}>
      <th scope="row">{label}</th>
      {columns.map(({ totals, seat, className }) => (
        <td key={seat} className={className}>
          <Fragment key={totals.total}>{show(totals)}</Fragment>
        </td>
      ))}
    </tr>
  );

  return (
    <table
      className={classes(PAPER, styles.card, cards.length > 2 && styles.crowded)}
      aria-label="Score card"
    >
      <thead>
        <tr>
          <th scope="col">Box</th>
          {columns.map(({ seat, className }) => (
            <th key={seat} scope="col" className={className} title={players[seat]?.name}>
              <bdi>{players[seat]?.name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className={styles.upper}>
        {UPPER_CATEGORIES.map((category, index) => boxRow(category, index + 1))}
        {sumRow(
          <>
            Bonus
            <small>{`${UPPER_BONUS} for ${UPPER_BONUS_TARGET} or more above`}</small>
          </>,
          (totals) => (
            <BonusProgress totals={totals} />
          ),
          styles.bonus,
        )}
      </tbody>
      <tbody>{LOWER_CATEGORIES.map((category) => boxRow(category))}</tbody>
      <tfoot>
        {sumRow("Extra Yahtzees", ({ yahtzeeBonus }) => yahtzeeBonus, styles.extra)}
        {sumRow("Total", ({ total }) => total, styles.total)}
      </tfoot>
    </table>
  );
}
