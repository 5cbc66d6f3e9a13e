import { TIES_ARE_SHARED, type WinStory, winStory } from "@rattlecup/client/coach";
import { namesWithLevels } from "@rattlecup/client/games";
import { useAnswer } from "@rattlecup/client/react";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { newBrowserCoach } from "../../../platform/coach/browser-coach.ts";
import { Chart } from "../../../ui/chart.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Paper } from "../../../ui/paper.tsx";
import styles from "./review.module.css";

/** This takes seconds, so it has a worker of its own, and the decisions' reasons don't wait for it. */
async function storyOf(game: VariantGame): Promise<WinStory> {
  const coach = newBrowserCoach();
  return winStory(game, await coach.winChancesByTurn(game).finally(() => coach.stop()));
}

/** One player's chance of winning after every turn, with the others' behind it, and the turning point. */
export function WinChances({ game, shown }: { game: VariantGame; shown: number }): ReactNode {
  const { value: story, problem } = useAnswer(game, storyOf);
  const lines = story?.chances.map((chances) => chances.map((chance) => 100 * chance)) ?? [];
  const names = namesWithLevels(game.state.players);
  return (
    <Paper className={styles.chances}>
      <h2>Chance of winning</h2>
      {problem && <Notice>{problem}</Notice>}
      {!problem && <p role="status">{story?.sentence ?? "The coach is working it out…"}</p>}
      {story && (
        <Chart
          title={`${names[shown]}, in %`}
          values={lines[shown] ?? []}
          others={{
            lines: lines.toSpliced(shown, 1),
            label: names.length === 2 ? (names[1 - shown] ?? "") : "The others",
          }}
          ticks={[100, 75, 50, 25, 0]}
          marked={story.turningPoint}
          ends={["Start", "Last round"]}
        />
      )}
      {story && <small>{TIES_ARE_SHARED}</small>}
    </Paper>
  );
}
