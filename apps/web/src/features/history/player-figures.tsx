import { tenths } from "@rattlecup/client/coach";
import type { PlayerFigures } from "@rattlecup/client/storage";
import type { ReactNode } from "react";
import { Figures } from "../../ui/figures.tsx";
import styles from "./history.module.css";

interface Column {
  readonly label: string;
  /** Nothing if the player has no such figure, as with wins when they have only played alone. */
  readonly of: (player: PlayerFigures) => string | number | undefined;
  readonly note?: string;
}

const SCORES: readonly Column[] = [
  { label: "Games", of: ({ games }) => games },
  { label: "Best", of: ({ best }) => best },
  { label: "Average", of: ({ average }) => (average === undefined ? undefined : tenths(average)) },
];

const featColumns = (fiveAlike: string): Column[] => [
  {
    label: "Wins",
    of: ({ wins, contests }) => (contests > 0 ? `${wins} of ${contests}` : undefined),
    note: "against others",
  },
  { label: "Upper bonus", of: ({ upperBonus }) => percent(upperBonus), note: "of games" },
  { label: fiveAlike, of: ({ yahtzee }) => percent(yahtzee), note: "of games" },
];

/** How often one player wins, and earns the upper bonus and five alike. */
export function OwnFigures({
  player,
  fiveAlike,
}: {
  player: PlayerFigures;
  fiveAlike: string;
}): ReactNode {
  const figures = columnsFor([player], featColumns(fiveAlike)).map((column) => ({
    ...column,
    value: column.of(player) ?? "",
  }));
  return figures.length > 0 && <Figures figures={figures} />;
}

/** Everyone's figures side by side. A name has a line to itself, so that a phone fits them all. */
export function PlayersTable({
  players,
  fiveAlike,
}: {
  players: readonly PlayerFigures[];
  fiveAlike: string;
}): ReactNode {
  const columns = columnsFor(players, [...SCORES, ...featColumns(fiveAlike)]);
  if (players.length === 0) return null;
  return (
    <table className={styles.players} aria-label="Each player's figures">
      <thead>
        <tr>
          {columns.map(({ label }) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      {players.map((player) => (
        <tbody key={player.name}>
          <tr>
            <th scope="rowgroup" colSpan={columns.length}>
              <bdi>{player.name}</bdi>
            </th>
          </tr>
          <tr>
            {columns.map(({ label, of }) => (
              <td key={label}>{of(player) ?? "–"}</td>
            ))}
          </tr>
        </tbody>
      ))}
    </table>
  );
}

function columnsFor(players: readonly PlayerFigures[], columns: readonly Column[]): Column[] {
  return columns.filter(({ of }) => players.some((player) => of(player) !== undefined));
}

function percent(share: number | undefined): string | undefined {
  return share === undefined ? undefined : `${Math.round(share * 100)}%`;
}
