import { AWARD_TITLES, nameOf } from "@rattlecup/client/games/night";
import { type NightGame, nightStandings } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import styles from "./board.module.css";
import { Pages } from "./pages.tsx";

const SHOWN = { wins: 6, buncos: 3 };

/** Who has the most wins, the most Buncos and the travelling die. Until someone has, it takes no room. */
export function Leaders({ game }: { game: NightGame }): ReactNode {
  const { dieHolder, noShows } = game.state;
  const standings = nightStandings(game).filter(({ player }) => !noShows?.includes(player));
  if (!standings.some(({ wins, buncos }) => wins + buncos > 0)) return null;
  return (
    <aside className={styles.leaders} aria-label="Leaders">
      <Pages largest={1.3}>
        {(["wins", "buncos"] as const).map((kind) => {
          const all = standings.filter((one) => one[kind] > 0).sort((a, b) => b[kind] - a[kind]);
          const shown = all.slice(0, SHOWN[kind]);
          const level = all.slice(shown.length).filter((one) => one[kind] === shown.at(-1)?.[kind]);
          return (
            <section key={kind} data-group>
              <h2>{AWARD_TITLES[kind]}</h2>
              {shown.map((one) => (
                <p key={one.player} data-item>
                  <bdi>{one.name}</bdi> <b>{one[kind]}</b>
                </p>
              ))}
              {level.length > 0 && (
                <small data-item>
                  and {level.length} more with {level[0]?.[kind]}
                </small>
              )}
            </section>
          );
        })}
        {dieHolder !== undefined && (
          <section data-group>
            <h2>{AWARD_TITLES.travellingDie}</h2>
            <p data-item>
              <bdi>{nameOf(game.state, dieHolder)}</bdi>
            </p>
          </section>
        )}
      </Pages>
    </aside>
  );
}
