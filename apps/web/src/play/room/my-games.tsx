"use client";

import type { ListedGame } from "@rattlecup/client/online";
import { gameIdIn, type RoomKind } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../ui/button.tsx";
import { Paper } from "../../ui/paper.tsx";
import styles from "./my-games.module.css";
import { roomHref } from "./room-href.ts";
import { myGames, useMyGames } from "./use-my-games.ts";

/** This browser's games by link, or those of one kind, with those that wait for its player first. */
export function MyGames({
  title = "Your games by link",
  kind,
  except = [],
}: {
  title?: string;
  kind?: RoomKind;
  /** Stored games that the page lists too. Only a rematch gives one of those a row here. */
  except?: readonly { readonly id: string }[];
}): ReactNode {
  const { games, hidden } = useMyGames();
  const shown = games
    .filter(({ ticket }) => ticket.game === (kind ?? ticket.game))
    .filter(
      ({ ticket, waitsForMe }) => waitsForMe || !except.some(({ id }) => id === gameIdIn(ticket)),
    );
  if (shown.length === 0 && !hidden) return null;
  return (
    <Paper className={styles.rooms}>
      <h2>{title}</h2>
      <ul>
        {shown.map((game) => (
          <Row key={game.ticket.code} game={game} />
        ))}
      </ul>
      {hidden && (
        <p className={styles.hidden} role="status">
          <span>{hidden.title} is off this list. Its link still leads to your seat.</span>
          <Button ignoresDoubleTap onClick={myGames.unhide}>
            Undo
          </Button>
        </p>
      )}
    </Paper>
  );
}

function Row({ game }: { game: ListedGame }): ReactNode {
  const { ticket, title, standing, note, rematch, waitsForMe } = game;
  return (
    <li>
      <a href={roomHref(rematch ?? ticket.code)}>
        <span className={styles.what}>
          <b>{title}</b> <small>{[ticket.code, note].filter(Boolean).join(" · ")}</small>
        </span>{" "}
        <span className={waitsForMe ? styles.yours : styles.standing}>{standing}</span>
      </a>
      <IconButton
        icon="close"
        ignoresDoubleTap
        label={`Take room ${ticket.code} off this list`}
        onClick={() => myGames.hide(game)}
      />
    </li>
  );
}
