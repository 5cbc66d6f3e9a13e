"use client";

import { unfinishedGames } from "@rattlecup/client/storage";
import { listOf } from "@rattlecup/client/text";
import type { ReactNode } from "react";
import { titleOf } from "../history/words.ts";
import { useListing } from "../storage/use-listing.ts";
import { ButtonLink } from "../ui/button.tsx";
import { gameHref } from "../ui/places.ts";
import styles from "./home.module.css";

/** The game last left unfinished, or the children if there is none. */
export function Continue({ children }: { children: ReactNode }): ReactNode {
  const game = unfinishedGames(useListing()?.summaries ?? []).find(({ length }) => length > 0);
  if (!game) return children;
  const names = listOf(game.players.map(({ name }) => name));
  return (
    <ButtonLink variant="primary" size="large" className={styles.continue} href={gameHref(game)}>
      Continue: {titleOf(game)}
      <small>{game.round ? `Round ${game.round} · ${names}` : names}</small>
    </ButtonLink>
  );
}
