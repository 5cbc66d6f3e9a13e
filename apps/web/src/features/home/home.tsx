import type { ReactNode } from "react";
import { MyGames } from "../../play/room/my-games.tsx";
import { classes } from "../../ui/classes.ts";
import { DiceRow } from "../../ui/die.tsx";
import { Icon } from "../../ui/icon.tsx";
import { PAPER } from "../../ui/paper.tsx";
import { PAGES } from "../../ui/routes.ts";
import { BackToRoom, GamesWaiting } from "../online/home-offers.tsx";
import { Continue } from "./continue.tsx";
import styles from "./home.module.css";
import { KeepGames, WhereKept } from "./keep-games.tsx";
import { PositionsDue } from "./positions-due.tsx";

const [yahtzee, bunco, ...others] = PAGES;
const GAMES = [
  { ...yahtzee, faces: [2, 3, 4, 5, 6] },
  { ...bunco, faces: [3, 3, 3] },
];

/** What this is, with a game one tap away. */
export function Home(): ReactNode {
  return (
    <div className={styles.home}>
      <header className={styles.hero}>
        <h1>Rattlecup</h1>
        <p>Yahtzee and Bunco, with a perfect coach.</p>
      </header>
      <main>
        <div className={styles.offer}>
          <BackToRoom className={styles.continue}>
            <Continue>
              <p>Free, with no account, no ads and no tracking.</p>
            </Continue>
          </BackToRoom>
        </div>
        <div className={styles.games}>
          {GAMES.map(({ href, title, blurb, faces }) => (
            <a key={href} href={href} className={classes(PAPER, styles.game)}>
              <span className={styles.dice} aria-hidden="true">
                <DiceRow faces={faces} />
              </span>
              <h2>Play {title}</h2>
              <p>{blurb}</p>
              <span className={styles.go}>
                <Icon name="next" />
              </span>
            </a>
          ))}
        </div>
        <div className={styles.rooms}>
          <MyGames />
        </div>
        <nav className={styles.others} aria-label="More">
          {others.map(({ href, title, blurb }) => (
            <a key={href} href={href}>
              <b>{title}</b>{" "}
              {href === "/practice" ? (
                <PositionsDue>{blurb}</PositionsDue>
              ) : (
                <span>{href === "/online" ? <GamesWaiting>{blurb}</GamesWaiting> : blurb}</span>
              )}
            </a>
          ))}
        </nav>
      </main>
      <footer className={styles.footer}>
        <WhereKept /> Yahtzee is a trademark of Hasbro, which has no part in Rattlecup.
        <KeepGames />
      </footer>
    </div>
  );
}
