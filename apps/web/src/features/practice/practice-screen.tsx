"use client";

import { DEFAULT_NAME } from "@rattlecup/client/games";
import { describeRollsLeft } from "@rattlecup/client/games/yahtzee";
import {
  describeOwnDue,
  describeProgress,
  describeTask,
  type PracticeChoice,
} from "@rattlecup/client/practice";
import { boxName } from "@rattlecup/client/variants";
import { VARIANTS } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { HeldDice } from "../../games/yahtzee/held-dice.tsx";
import { ScoreCard } from "../../games/yahtzee/score-card.tsx";
import { Thinking } from "../../play/coach/thinking.tsx";
import { GameLayout } from "../../play/game-layout.tsx";
import { MainButton } from "../../play/main-button.tsx";
import { Tray } from "../../play/tray.tsx";
import { setAddress } from "../../ui/back.ts";
import { Button } from "../../ui/button.tsx";
import { addressOf, readAddress } from "./address.ts";
import { browserPractice } from "./browser-practice.ts";
import { HabitsDialog } from "./habits-dialog.tsx";
import { PeopleDialog } from "./people-dialog.tsx";
import styles from "./practice.module.css";
import { useChoice } from "./use-choice.ts";
import { VerdictNote } from "./verdict-note.tsx";

const NO_POSITION = { dice: [], rollsLeft: 0, boxes: {}, yahtzeeBonus: 0 };

/** One position at a time, played as in a game and then graded. */
export function PracticeScreen(): ReactNode {
  const [practice] = useState(browserPractice);
  const view = useSyncExternalStore(practice.subscribe, practice.getView, practice.getView);
  const { puzzle, options, held, verdict, problem, focus, name = DEFAULT_NAME } = view;
  const position = puzzle?.position ?? NO_POSITION;
  const variant = puzzle?.variant ?? VARIANTS.yahtzee;
  const { dice, rollsLeft } = position;
  const choice = useChoice(practice, view);
  const option = options.find(({ category }) => category === choice.selected);
  const cards = useMemo(() => [position], [position]);
  const players = useMemo(() => [{ name }], [name]);
  const [dialog, setDialog] = useState<"habits" | "people">();
  const close = (): void => setDialog(undefined);
  useEffect(() => void practice.start(readAddress(location.search)), [practice]);
  const start = (wanted: PracticeChoice): void => {
    close();
    setAddress(addressOf(wanted));
    void practice.start(wanted);
  };

  const message = option ? (
    <>
      Tap again to score <b>{`${option.points} in ${boxName(variant, option.category)}`}</b>.
    </>
  ) : puzzle ? (
    <>
      <b>{choice.refusal ?? `${describeRollsLeft(rollsLeft)}.`}</b>{" "}
      {!choice.refusal && describeTask(view)}
    </>
  ) : (
    <Thinking>The coach is going through your games…</Thinking>
  );
  return (
    <>
      <GameLayout
        title="Practice"
        progress={describeProgress(view)}
        actions={
          <Button variant="quiet" onClick={() => setDialog("habits")}>
            My habits
          </Button>
        }
        status={
          <div className={styles.who}>
            {view.name && (
              <>
                <p>
                  <b>
                    <bdi>{name}</bdi>
                  </b>{" "}
                  · {describeOwnDue(view)}
                  {focus && <span>Only: {focus}</span>}
                </p>
                <Button variant="quiet" onClick={() => setDialog("people")}>
                  Change player
                </Button>
              </>
            )}
          </div>
        }
        notice={problem ?? view.notice}
        sheet={
          <ScoreCard
            variant={variant}
            players={players}
            cards={cards}
            player={0}
            shown={0}
            options={options}
            selected={verdict ? (verdict.better ?? verdict.chosen).box : choice.selected}
            onPick={verdict ? undefined : choice.pick}
          />
        }
      >
        {verdict ? (
          <VerdictNote verdict={verdict} dice={dice} onNext={() => practice.next()} />
        ) : (
          <Tray
            message={<span role="status">{message}</span>}
            dice={
              <HeldDice
                state={{ dice, rollsLeft, kept: [], round: 0, player: 0 }}
                held={held}
                isJustRolled={false}
                canHold={rollsLeft > 0}
                onToggle={choice.hold}
              />
            }
          >
            {problem ? (
              <MainButton onPress={() => practice.next()}>Try again</MainButton>
            ) : option ? (
              <MainButton onPress={() => practice.score(option.category)}>
                Score {option.points}
              </MainButton>
            ) : rollsLeft > 0 ? (
              <MainButton onPress={choice.roll}>
                {held.length === 0 ? "Roll all five" : "Keep these and roll"}
              </MainButton>
            ) : (
              <MainButton>{puzzle ? "Pick a box" : "One moment…"}</MainButton>
            )}
          </Tray>
        )}
      </GameLayout>
      {dialog === "habits" && (
        <HabitsDialog view={view} onHabit={(habit) => start({ name, habit })} onClose={close} />
      )}
      {dialog === "people" && (
        <PeopleDialog
          view={view}
          onName={(chosen) => (chosen === name ? close() : start({ name: chosen }))}
          onClose={close}
        />
      )}
    </>
  );
}
