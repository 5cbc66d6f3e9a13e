import type { Game } from "@rattlecup/engine";
import { idOf } from "@rattlecup/table/storage/summary";
import type { Table } from "@rattlecup/table/table";
import type { ReactNode } from "react";
import { Button, ButtonLink, ButtonRow } from "../ui/button.tsx";
import { reviewHref } from "../ui/places.ts";

interface PlayAgainProps<G extends Game> {
  readonly table: Table<G>;
  readonly onAgain: () => void;
  readonly onSetUp: () => void;
}

/** What follows a game at this device: another like it, its review, or other players. */
export function PlayAgain<G extends Game>({
  table,
  onAgain,
  onSetUp,
}: PlayAgainProps<G>): ReactNode {
  const { game, canUndo } = table.getView();
  const isYahtzee = game.kind === "yahtzee";
  return (
    <>
      <Button variant="primary" size="large" onClick={onAgain}>
        Play again
      </Button>
      <ButtonRow>
        {game.kind !== "bunco" && canUndo && <Button onClick={table.undo}>Undo</Button>}
        {isYahtzee && <ButtonLink href={reviewHref(idOf(game))}>Review</ButtonLink>}
        <Button onClick={onSetUp}>Players</Button>
        {!isYahtzee && <ButtonLink href="/history">History</ButtonLink>}
      </ButtonRow>
    </>
  );
}
