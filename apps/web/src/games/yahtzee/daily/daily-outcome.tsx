import {
  type DailyResult,
  dailyDate,
  dailyResult,
  describeDailyResult,
  describeStreak,
  shareLine,
} from "@rattlecup/client/games/yahtzee";
import { useAnswer } from "@rattlecup/client/react";
import { idOf } from "@rattlecup/client/storage";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useEffect, useState } from "react";
import { browserCoach } from "../../../platform/coach/browser-coach.ts";
import { browserStore } from "../../../platform/storage/browser-store.ts";
import { watchChanges } from "../../../platform/storage/changes.ts";
import { Button, ButtonLink, ButtonRow } from "../../../ui/button.tsx";
import { reviewHref } from "../../../ui/routes.ts";
import { ShareDialog } from "../../../ui/share-dialog.tsx";
import styles from "./daily.module.css";

async function resultOf(game: VariantGame): Promise<DailyResult> {
  const listing = await browserStore.list().catch(() => undefined);
  return dailyResult(browserCoach, game, listing?.summaries ?? []);
}

/** A finished daily game beside the expert's, with the streak and a line to share. */
export function DailyOutcome({ game }: { game: VariantGame }): ReactNode {
  const { value: first, problem } = useAnswer(game, resultOf);
  // Earlier days' games may arrive from another device afterwards.
  const [changes, setChanges] = useState(0);
  useEffect(() => watchChanges(undefined, () => setChanges((count) => count + 1)), []);
  const { value: latest } = useAnswer(first && changes > 0 ? changes : undefined, () =>
    resultOf(game),
  );
  const result = latest ?? first;
  const [isSharing, setIsSharing] = useState(false);
  const isToday = game.header.meta.daily === dailyDate();
  return (
    <>
      <p className={styles.outcome} role="status">
        {result ? (
          <>
            {describeDailyResult(result)} <b>{describeStreak(result.streak)}.</b>{" "}
            {isToday && "New dice at midnight."}
          </>
        ) : (
          (problem ?? "The expert is playing the same dice…")
        )}
      </p>
      <ButtonRow>
        <Button variant="primary" disabled={!result} onClick={() => setIsSharing(true)}>
          Share
        </Button>
        <ButtonLink href={reviewHref(idOf(game))}>Review</ButtonLink>
        <ButtonLink href="/yahtzee">Play on</ButtonLink>
      </ButtonRow>
      {result && isSharing && (
        <ShareDialog
          subject="result"
          note="It gives away no dice."
          text={`${shareLine(result)} ${location.origin}/daily`}
          onClose={() => setIsSharing(false)}
        />
      )}
    </>
  );
}

/** What a daily game that was given up offers in place of a result. */
export function GivenUp({ onCarryOn }: { onCarryOn: () => void }): ReactNode {
  return (
    <>
      <p className={styles.outcome}>
        It has no result and doesn't count for your streak, unless you carry on and finish it.
      </p>
      <ButtonRow>
        <Button variant="primary" onClick={onCarryOn}>
          Carry on
        </Button>
        <ButtonLink href="/yahtzee">Play Yahtzee</ButtonLink>
      </ButtonRow>
    </>
  );
}
