import { descriptorOf } from "@rattlecup/client/games";
import type { Match } from "@rattlecup/client/match";
import { idOf } from "@rattlecup/client/storage";
import type { Game } from "@rattlecup/engine";
import type { ReactNode } from "react";
import { Button, ButtonLink, ButtonRow } from "../ui/button.tsx";
import { reviewHref } from "../ui/routes.ts";

interface PlayAgainProps<G extends Game> {
  readonly match: Match<G>;
  readonly onAgain: () => void;
  readonly onSetUp: () => void;
}

/** What follows a game at this device: another like it, its review, or other players. */
export function PlayAgain<G extends Game>({
  match,
  onAgain,
  onSetUp,
}: PlayAgainProps<G>): ReactNode {
  const { game, canUndo } = match.getView();
  const hasReview = descriptorOf(game).hasReview && !game.isGivenUp;
  return (
    <>
      <Button variant="primary" size="large" onClick={onAgain}>
        Play again
      </Button>
      <ButtonRow>
        {canUndo && <Button onClick={match.undo}>{game.isGivenUp ? "Carry on" : "Undo"}</Button>}
        {hasReview && <ButtonLink href={reviewHref(idOf(game))}>Review</ButtonLink>}
        <Button onClick={onSetUp}>Players</Button>
        {!hasReview && <ButtonLink href="/history">History</ButtonLink>}
      </ButtonRow>
    </>
  );
}
