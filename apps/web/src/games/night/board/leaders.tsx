import { AWARD_TITLES, nameOf } from "@rattlecup/client/games/night";
import { type NightGame, nightStandings } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import styles from "./board.module.css";

const SHOWN = { wins: 6, buncos: 3 };

/** Who has the most wins and the most Buncos, and who has the travelling die. */
export function Leaders({ game }: { game: NightGame }): ReactNode {
  const standings = nightStandings(game);
  const { dieHolder, isOver } = game.state;
  return (
    <div className={styles.leaders}>
      {(["wins", "buncos"] as const).map((kind) => {
        const all = standings.filter((one) => one[kind] > 0).sort((a, b) => b[kind] - a[kind]);
        const shown = all.slice(0, SHOWN[kind]);
        const level = all.slice(shown.length).filter((one) => one[kind] === shown.at(-1)?.[kind]);
        return (
          <section key={kind}>
            <h2>{AWARD_TITLES[kind]}</h2>
            {shown.map((one) => (
              <p key={one.player}>
                <bdi>{one.name}</bdi> <b>{one[kind]}</b>
              </p>
            ))}
            {shown.length === 0 && <small>Nobody yet</small>}
            {level.length > 0 && (
              <small>
                and {level.length} more with {level[0]?.[kind]}
              </small>
            )}
          </section>
        );
      })}
      {dieHolder !== undefined && !isOver && (
        <section>
          <h2>{AWARD_TITLES.travellingDie}</h2>
          <p>
            <bdi>{nameOf(game.state, dieHolder)}</bdi>
          </p>
        </section>
      )}
    </div>
  );
}
