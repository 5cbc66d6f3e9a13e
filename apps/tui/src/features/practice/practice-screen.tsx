import { DEFAULT_NAME } from "@rattlecup/client/games";
import {
  describeOwnDue,
  describeProgress,
  describeTask,
  Practice,
  type PracticeChoice,
} from "@rattlecup/client/practice";
import { VARIANTS } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import { layOut } from "../../games/yahtzee/layout.ts";
import { ScoreCard } from "../../games/yahtzee/score-card.tsx";
import { describeRollsLeft } from "../../games/yahtzee/turn-panel.tsx";
import { useBoxClick } from "../../games/yahtzee/use-box-click.ts";
import { useBoxCursor } from "../../games/yahtzee/use-box-cursor.ts";
import type { Opener } from "../../platform/services.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { useSlowNote } from "../../play/coach/use-slow-note.ts";
import type { Bindings } from "../../ui/bindings.ts";
import { Dice } from "../../ui/dice.tsx";
import { Frame } from "../../ui/frame.tsx";
import type { HelpPage } from "../../ui/help.tsx";
import { useShell } from "../../ui/shell.ts";
import { useViewport } from "../../ui/viewport.ts";
import { HabitsPanel, VerdictPanel } from "./panels.tsx";
import { PeopleScreen } from "./people-screen.tsx";

const HELP: HelpPage = {
  title: "Practice",
  lines: [
    "These are the positions where you lost most in your own games. When there are none left, you get positions where the obvious move is wrong.",
    "",
    "Make the move that has the best average. An answer that costs under a point is right. A position that you miss comes back after three others. One that you get right comes back on a later day, and waits longer each time.",
    "",
    "Each person has their own positions. Press p to choose who is practising, or to add someone.",
  ],
};

/** Opens practice on this data folder's games, for one person and one of their habits if those are given. */
export function openPractice(choice: PracticeChoice): Opener {
  return ({ coach, store, settings }) => (
    <PracticeScreen practice={new Practice({ coach, store, settings })} choice={choice} />
  );
}

/** Opens practice for whoever practised last. */
export const open: Opener = openPractice({});

interface PracticeScreenProps {
  readonly practice: Practice;
  readonly choice: PracticeChoice;
}

function PracticeScreen({ practice, choice }: PracticeScreenProps): ReactElement {
  const { goToMenu, pressNext } = useShell();
  const view = useSyncExternalStore(practice.subscribe, practice.getView);
  const { puzzle, options, held, verdict, problem, focus, name = DEFAULT_NAME } = view;
  const [refusal, setRefusal] = useState<string>();
  const variant = puzzle?.variant ?? VARIANTS.yahtzee;
  const cursor = useBoxCursor(options, variant);
  const box = verdict ? (verdict.better ?? verdict.chosen).box : cursor.option?.category;
  const clickBox = useBoxClick({ moment: view, cursor: box, select: cursor.moveTo });
  const layout = layOut(useViewport(), variant, 1);
  const slowNote = useSlowNote(!puzzle && !problem);
  const [isChoosing, setIsChoosing] = useState(false);
  useEffect(() => void practice.start(choice), [practice, choice]);

  if (isChoosing) {
    const choose = (chosen: string): void => {
      setIsChoosing(false);
      if (chosen !== name) void practice.start({ name: chosen });
    };
    return <PeopleScreen view={view} onName={choose} onCancel={() => setIsChoosing(false)} />;
  }

  const canRoll = Boolean(puzzle?.position.rollsLeft);
  const answerKeys: Bindings = [
    {
      keys: ["space"],
      label: "roll",
      help: "answer: roll the dice that are not held",
      isIdle: !canRoll,
      run: () => setRefusal(practice.roll()),
    },
    {
      keys: [..."12345"],
      cap: "1-5",
      label: "hold",
      isIdle: !canRoll,
      run: (key) => practice.toggleHold(Number(key.name) - 1),
    },
    cursor.key,
    {
      keys: ["enter"],
      label: "score",
      help: "answer: score the dice in that box",
      run: () => box && practice.score(box),
    },
  ];
  const marked = verdict ? ((verdict.better ?? verdict.chosen).hold ?? []) : held;
  const dice = puzzle?.position.dice.map((face, position) => {
    const isMarked = marked.includes(position);
    return {
      face,
      isMarked,
      caption: `${position + 1}${isMarked ? (verdict ? " KEEP" : " HELD") : ""}`,
    };
  });
  return (
    <Frame
      title={puzzle ? `Practice: ${name}` : "Practice"}
      fillsWindow
      corner={puzzle && [describeProgress(view), describeOwnDue(view)].filter(Boolean).join(" · ")}
      notice={refusal ?? problem ?? view.notice}
      status={
        puzzle
          ? !verdict
            ? describeTask(view)
            : undefined
          : (slowNote ?? "The coach is going through your games…")
      }
      help={[HELP]}
      onAnyKey={() => setRefusal(undefined)}
      keys={[
        // Enter would be too easy to press twice, and skip the explanation.
        (!!verdict || !!problem) && {
          keys: ["n"],
          label: problem ? "try again" : "next position",
          run: () => practice.next(),
        },
        ...(puzzle && !verdict ? answerKeys : []),
        !!puzzle && {
          keys: ["p"],
          label: "player",
          help: "choose who is practising, or add someone",
          run: () => setIsChoosing(true),
        },
        !!focus && {
          keys: ["a"],
          label: "all",
          help: "practise all habits, and not just this one",
          run: () => practice.start({ name }),
        },
        { keys: ["escape"], label: "menu", run: goToMenu },
      ]}
    >
      {puzzle && dice && (
        <Box paddingLeft={1} gap={layout.gap}>
          <Box flexDirection="column" width={layout.panel.width} paddingTop={1} flexShrink={0}>
            <Box justifyContent="space-between" paddingX={1}>
              <Text {...STYLE.accent}>{verdict?.headline ?? "What is the best move?"}</Text>
              <Text {...STYLE.quiet}>{describeRollsLeft(puzzle.position.rollsLeft, variant)}</Text>
            </Box>
            <Box
              aria-label={`The dice are ${dice.map(({ face, caption }) => `${face} (${caption})`).join(", ")}.`}
            >
              <Dice
                dice={dice}
                size={layout.dieSize}
                onClick={(position) => pressNext(String(position + 1))}
              />
            </Box>
            {verdict ? (
              <VerdictPanel verdict={verdict} width={layout.panel.width} />
            ) : (
              <HabitsPanel view={view} />
            )}
          </Box>
          <ScoreCard
            {...layout.card}
            columns={[{ name, card: puzzle.position, options, isActive: true }]}
            cursor={box}
            onClick={verdict ? undefined : clickBox}
          />
        </Box>
      )}
    </Frame>
  );
}
