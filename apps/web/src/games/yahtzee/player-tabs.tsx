import { BOT_LEVEL_WORDS } from "@rattlecup/client/coach";
import { shortNames } from "@rattlecup/client/text";
import type { Player } from "@rattlecup/engine";
import { type BoxId, type Card, scoringOf, type Variant } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { ShortName } from "../../ui/short-name.tsx";
import styles from "./player-tabs.module.css";

/** How many characters of a name fit on a phone's tab, by the number of players. */
const NAME_WIDTHS: Readonly<Record<number, number>> = { 2: 15, 3: 9 };

interface PlayerTabsProps {
  readonly variant: Variant;
  readonly players: readonly Player[];
  readonly cards: readonly Card<BoxId>[];
  /** Whose turn it is, if anyone's. */
  readonly player?: number;
  readonly shown: number;
  readonly onShow: (player: number) => void;
  /** Offered to someone who plays alone. */
  readonly onAddPlayers?: () => void;
  readonly addLabel?: string;
}

/** Everyone's total, where there is room for only one card. A tap shows that player's. */
export function PlayerTabs({
  variant,
  players,
  cards,
  player,
  shown,
  onShow,
  onAddPlayers,
  addLabel = "Play with friends or the computer",
}: PlayerTabsProps): ReactNode {
  const tabs = cards.map((card, seat) => ({
    seat,
    ...players[seat],
    ...scoringOf(variant).totals(card),
  }));
  if (tabs.length === 1) {
    return (
      onAddPlayers && (
        <button type="button" className={styles.add} onClick={onAddPlayers}>
          <Icon name="people" /> {addLabel}
        </button>
      )
    );
  }
  const labels = shortNames(
    players.map(({ name }) => name),
    NAME_WIDTHS[players.length] ?? 6,
  );
  return (
    <div className={classes(styles.tabs, tabs.length > 3 && styles.crowded)}>
      {tabs.map(({ seat, name, bot, total }) => (
        <button
          key={seat}
          type="button"
          aria-pressed={seat === shown}
          aria-current={seat === player}
          onClick={() => onShow(seat)}
        >
          <span>
            <ShortName name={name} label={labels[seat]} />{" "}
            {bot && <small>{BOT_LEVEL_WORDS[bot].title}</small>}
          </span>{" "}
          <b>{total}</b>
        </button>
      ))}
    </div>
  );
}
