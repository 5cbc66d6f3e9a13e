import type { Player } from "@rattlecup/engine";
import { type Card, cardTotals } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/icon.tsx";
import styles from "./player-tabs.module.css";

interface PlayerTabsProps {
  readonly players: readonly Player[];
  readonly cards: readonly Card[];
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
  players,
  cards,
  player,
  shown,
  onShow,
  onAddPlayers,
  addLabel = "Play with friends or the computer",
}: PlayerTabsProps): ReactNode {
  const tabs = cards.map((card, seat) => ({ seat, ...players[seat], ...cardTotals(card) }));
  if (tabs.length === 1) {
    return (
      onAddPlayers && (
        <button type="button" className={styles.add} onClick={onAddPlayers}>
          <Icon name="people" /> {addLabel}
        </button>
      )
    );
  }
  return (
    <div className={classes(styles.tabs, tabs.length > 3 && styles.crowded)}>
      {tabs.map(({ seat, name, total }) => (
        <button
          key={seat}
          type="button"
          aria-pressed={seat === shown}
          aria-current={seat === player}
          onClick={() => onShow(seat)}
        >
          <bdi>{name}</bdi> <b>{total}</b>
        </button>
      ))}
    </div>
  );
}
