"use client";

import { count } from "@rattlecup/client/text";
import type { ReactNode } from "react";
import { roomHref } from "../../play/room/room-href.ts";
import { useMyGames } from "../../play/room/use-my-games.ts";
import { ButtonLink } from "../../ui/button.tsx";

/** The way to the game by link that most needs its player, or the children if none does. */
export function BackToRoom({
  className,
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactNode {
  const [game] = useMyGames().games;
  if (!game?.waitsForMe) return children;
  return (
    <ButtonLink
      variant="primary"
      size="large"
      className={className}
      href={roomHref(game.rematch ?? game.ticket.code)}
    >
      {game.standing}
      <small>{game.title}</small>
    </ButtonLink>
  );
}

/** How many games by link wait for this browser's player, or the children if none does. */
export function GamesWaiting({ children }: { children: ReactNode }): ReactNode {
  const { length } = useMyGames().games.filter(({ waitsForMe }) => waitsForMe);
  return length === 0 ? children : `${count(length, "game is", "games are")} waiting for you`;
}
