import { nameInList } from "@rattlecup/client/stats";
import { type GameSummary, marksAgainst } from "@rattlecup/client/storage";
import type { ReactNode } from "react";
import { gameHref } from "../../ui/routes.ts";
import styles from "./history.module.css";
import { dayOf, marksOf, titleOf } from "./words.ts";

const NAMES_SHOWN = 3;
// The device knows whether its owner counts 12 hours or 24.
const TIMES = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** A link to a game, which says who scored what, and when. */
export function GameLine({ game, isRepeat }: { game: GameSummary; isRepeat: boolean }): ReactNode {
  const { isOver, players, round } = game;
  const isLeftOut = isRepeat || (isOver && marksAgainst(game).length > 0);
  const about = [titleOf(game), !isOver && round && `Round ${round}`, whenOf(game)];
  return (
    <a href={gameHref(game)}>
      <span className={styles.scores}>
        {players.slice(0, NAMES_SHOWN).map((one) => (
          <span key={one.player}>
            <bdi>{nameInList(one)}</bdi> <b>{one.total}</b>{" "}
          </span>
        ))}
        {players.length > NAMES_SHOWN && `and ${players.length - NAMES_SHOWN} more `}
        {[...marksOf(game), ...(isLeftOut ? ["Not counted"] : [])].map((mark) => (
          <mark key={mark}>{mark} </mark>
        ))}
      </span>
      <small>{about.filter(Boolean).join(" · ")}</small>
    </a>
  );
}

function whenOf(game: GameSummary): string {
  const { startedAt } = game;
  const [day, begun] = [dayOf(game), dayOf({ startedAt })];
  if (!begun) return day;
  const moment = `${begun}, ${TIMES.format(startedAt)}`.replaceAll(" ", "\u00a0");
  return day === begun ? moment : `${day} · played ${moment}`;
}
