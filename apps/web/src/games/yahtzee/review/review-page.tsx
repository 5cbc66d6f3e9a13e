"use client";

import { reviewAndRecord } from "@rattlecup/client/coach";
import { namesWithLevels } from "@rattlecup/client/games";
import { useAnswer } from "@rattlecup/client/react";
import type { Review } from "@rattlecup/engine/solver";
import type { BoxId, VariantGame } from "@rattlecup/engine/yahtzee";
import { standardRulesOf } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useEffect, useState } from "react";
import { browserCoach } from "../../../platform/coach/browser-coach.ts";
import { browserStore } from "../../../platform/storage/browser-store.ts";
import { ARRIVED, watchEvents } from "../../../platform/storage/changes.ts";
import { Thinking } from "../../../play/coach/thinking.tsx";
import { findGame } from "../../../play/find-game.ts";
import { ButtonLink, ButtonRow } from "../../../ui/button.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { PageFrame } from "../../../ui/page-frame.tsx";
import { hrefWith } from "../cards/address.ts";
import { Decisions } from "./decisions.tsx";
import { Verdict } from "./verdict.tsx";
import { WinChances } from "./win-chances.tsx";

const RESIGNED = "This game ended with a resignation, so it has no review.";
const GIVEN_UP =
  "This game was given up, so it has no review. To finish it after all, choose Carry on in the history.";

/** The coach's review of the stored game that the address names. */
export function ReviewPage(): ReactNode {
  const [tries, setTries] = useState(1);
  const { value, problem } = useAnswer(tries, reviewNamedGame);
  // The sealed copy may bring a game that was missing.
  useEffect(() => (value ? undefined : watchEvents([ARRIVED], () => setTries(2))), [value]);
  const variant = value?.game.state.variant;
  const own = variant && !standardRulesOf(variant) ? variant : undefined;
  return (
    <PageFrame title={own ? `Review of ${own.name}` : "Review"} lead="Was it you, or the dice?">
      {!value && !problem && (
        <p role="status">
          <Thinking>The coach is going through the game…</Thinking>
        </p>
      )}
      {problem && <Notice>{problem}</Notice>}
      {value && <Players {...value} />}
      {(value || problem) && (
        <ButtonRow>
          <ButtonLink variant="primary" href={own ? hrefWith("/yahtzee", own) : "/yahtzee"}>
            Play {own?.name ?? "Yahtzee"}
          </ButtonLink>
          <ButtonLink href="/history">History</ButtonLink>
        </ButtonRow>
      )}
    </PageFrame>
  );
}

interface Reviewed {
  readonly game: VariantGame;
  readonly review: Review<BoxId>;
  /** The player to show first: one who sat at this device. */
  readonly seat: number;
}

async function reviewNamedGame(): Promise<Reviewed> {
  const { opened, problem } = await findGame<VariantGame>("yahtzee", location);
  if (!opened) throw new Error(problem ?? "Pick a finished game of Yahtzee in the history.");
  const { game } = opened;
  if (game.isGivenUp) throw new Error(game.header.meta.resigned ? RESIGNED : GIVEN_UP);
  if (!game.isOver) throw new Error("Finish this game first: then it can be reviewed.");
  const review = await reviewAndRecord(browserCoach, browserStore, game);
  const { summaries } = await browserStore.list();
  const seat = summaries.find(({ id }) => id === game.header.meta.id)?.seat;
  const firstPerson = game.state.players.findIndex(({ bot }) => !bot);
  return { game, review, seat: seat ?? Math.max(0, firstPerson) };
}

function Players({ game, review: { players }, seat }: Reviewed): ReactNode {
  const [shown, setShown] = useState(seat);
  const player = players[shown];
  const names = namesWithLevels(game.state.players);
  const options = names.map((label, value) => ({ value, label }));
  return (
    <>
      {players.length > 1 && (
        <Choice legend="Player" options={options} value={shown} onChange={setShown} />
      )}
      {player && <Verdict player={player} name={names[shown] ?? ""} />}
      {players.length > 1 && <WinChances game={game} shown={shown} />}
      {player && <Decisions key={shown} player={player} game={game} />}
    </>
  );
}
