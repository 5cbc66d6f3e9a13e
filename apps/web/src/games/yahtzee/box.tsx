import { count } from "@rattlecup/client/text";
import type { BoxId, BoxOption, CardTotals } from "@rattlecup/engine/yahtzee";
import { Fragment, type ReactNode } from "react";
import { StandInMark } from "../../play/stand-in-mark.tsx";
import { classes } from "../../ui/classes.ts";
import styles from "./box.module.css";

interface BoxProps {
  readonly category: BoxId;
  readonly name: string;
  /** What it holds, if it is filled. */
  readonly points?: number;
  readonly option?: BoxOption<BoxId>;
  readonly isSelected: boolean;
  readonly isLatest: boolean;
  readonly isByStandIn: boolean;
  /** Whose it is, where several boxes of a row are buttons. Otherwise the whole row presses it. */
  readonly owner?: string;
  readonly onPick?: () => void;
}

/** The id of the button of a box that the dice may go in. */
export function boxId(category: BoxId): string {
  return `box-${category}`;
}

/** One box: ink once it is filled, and an outlined preview while the dice may go in it. */
export function Box({
  category,
  name,
  points,
  option,
  isSelected,
  isLatest,
  isByStandIn,
  owner,
  onPick,
}: BoxProps): ReactNode {
  const shown = points ?? option?.points;
  const className = classes(
    styles.box,
    isLong(shown) && styles.long,
    points === undefined ? styles.open : styles.filled,
    option && (option.points > 0 ? styles.scores : styles.zero),
    isSelected && styles.selected,
    isLatest && styles.latest,
  );
  if (!onPick) {
    return (
      <span className={className}>
        {points === undefined && <span className="unseen">{option ? "open, worth " : "open"}</span>}
        {isByStandIn ? (
          <span>
            {shown}
            <StandInMark />
          </span>
        ) : (
          shown
        )}
      </span>
    );
  }
  const bonus = option?.bonus ? ` and a bonus of ${option.bonus}` : "";
  const worth = shown === undefined ? "open" : count(shown, "point");
  return (
    <button
      type="button"
      id={option && boxId(category)}
      className={classes(className, styles.button, owner !== undefined && styles.oneOfSeveral)}
      aria-label={`${name}, ${worth}${bonus}${owner ? `, for ${owner}` : ""}`}
      aria-pressed={option && isSelected}
      data-once={isSelected || undefined}
      onClick={onPick}
    >
      <Fragment key={shown}>{shown}</Fragment>
    </button>
  );
}

/** How near a card is to the upper bonus, or the bonus itself. */
export function BonusProgress({
  totals,
  target,
}: {
  totals: CardTotals;
  target: number;
}): ReactNode {
  const { upper, upperBonus, upperBonusInReach } = totals;
  if (upperBonus > 0)
    return <span className={classes(styles.box, styles.filled)}>+{upperBonus}</span>;
  return (
    <span className={classes(styles.progress, !upperBonusInReach && styles.missed)}>
      <span>
        <b>{upper}</b>/{target}
      </span>
      {!upperBonusInReach && <span className="unseen">, out of reach</span>}
      <i style={{ backgroundSize: `${(100 * upper) / target}%` }} />
    </span>
  );
}

/** Whether a number has too many digits for the card's usual type. */
export function isLong(points = 0): boolean {
  return points > 999;
}
