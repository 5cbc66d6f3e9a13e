import { dailyDate, dailyStanding, describeStreak } from "@rattlecup/client/games/yahtzee";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { useListing } from "../../../platform/storage/use-listing.ts";
import { gameHref } from "../../../ui/routes.ts";
import styles from "./daily.module.css";

/** One line above the daily game: the streak, or the way to another day's game. */
export function DailyStrip({ game }: { game?: VariantGame }): ReactNode {
  const { listing } = useListing();
  const date = game?.header.meta.daily;
  if (date && date !== dailyDate()) {
    return <Line key={date} words={`The dice of ${date}.`} link={["/daily", "Play today's"]} />;
  }
  const standing = date && listing ? dailyStanding(listing.summaries, date) : undefined;
  // A finished game's own result says the streak, which by then is a day longer.
  const hasResult = game?.isOver && !game.isGivenUp;
  const streak = standing?.streak && !hasResult ? `${describeStreak(standing.streak)}.` : "";
  if (standing?.leftOver) {
    const href = gameHref(standing.leftOver);
    return <Line key={href + streak} words={streak} link={[href, "Finish yesterday's game"]} />;
  }
  const words = streak
    ? `${streak} Same dice for everyone.`
    : "Same dice for everyone. Beat the expert!";
  return <Line key={words} words={words} />;
}

/** With a new `key`, new words replace the old ones instead of shifting them. */
function Line({ words, link }: { words: string; link?: [href: string, text: string] }): ReactNode {
  return (
    <p className={styles.strip}>
      {words} {link && <a href={link[0]}>{link[1]}</a>}
    </p>
  );
}
