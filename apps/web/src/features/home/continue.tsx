"use client";

import { gamesToContinue } from "@rattlecup/client/storage";
import { listOf } from "@rattlecup/client/text";
import type { ReactNode } from "react";
import { useListing } from "../../platform/storage/use-listing.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { gameHref } from "../../ui/routes.ts";
import { dayOf, titleOf } from "../history/words.ts";
import styles from "./home.module.css";

/** The unfinished game that was last set up or played, or the children if there is none. */
export function Continue({ children }: { children: ReactNode }): ReactNode {
  const [game] = gamesToContinue(useListing().listing?.summaries ?? []);
  if (!game) return children;
  const about = game.daily ? dayOf(game) : listOf(game.players.map(({ name }) => name));
  return (
    <ButtonLink variant="primary" size="large" className={styles.continue} href={gameHref(game)}>
      <span>Continue: {titleOf(game)}</span>
      <small>{game.round ? `Round ${game.round} · ${about}` : about}</small>
    </ButtonLink>
  );
}
