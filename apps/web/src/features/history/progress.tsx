import { tenths } from "@rattlecup/client/coach";
import { descriptorNamed } from "@rattlecup/client/games";
import type { GameSummary } from "@rattlecup/client/storage";
import {
  figuresByPlayer,
  gamesAmong,
  groupKey,
  groupsOf,
  type Result,
  resultsOf,
  scoreStats,
} from "@rattlecup/client/storage";
import { type ReactNode, useState } from "react";
import { Chart } from "../../ui/chart.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Figures } from "../../ui/figures.tsx";
import { Paper } from "../../ui/paper.tsx";
import { Select } from "../../ui/select.tsx";
import { OwnFigures, PlayersTable } from "./player-figures.tsx";
import { dayOf } from "./words.ts";

/** More groups than this are chosen from a list that drops down. */
const SIDE_BY_SIDE = 3;
const CHARTED = 50;

interface ProgressProps {
  readonly summaries: readonly GameSummary[];
}

/** For one kind of game on one card: each player's figures, and the latest scores and points lost. */
export function Progress({ summaries }: ProgressProps): ReactNode {
  const [chosenKey, setKey] = useState<string>();
  const [chosenName, setName] = useState("");
  const groups = groupsOf(summaries).filter(
    (group) =>
      descriptorNamed(group.kind)?.totalUnit === "point" &&
      (summaries.some((one) => groupKey(one) === group.key && one.isOver && !one.isGivenUp) ||
        figuresByPlayer(summaries, group).length > 0),
  );
  const group = groups.find(({ key }) => key === chosenKey) ?? groups[0];
  if (!group) return null;
  const everyones = resultsOf(summaries, group);
  const players = figuresByPlayer(summaries, group);
  const own = players.length === 1 ? players[0] : players.find(({ name }) => name === chosenName);
  const results = own?.results ?? everyones;
  // A game's results come best first, and only that one is charted.
  const latest = results
    .filter(({ summary }, index) => summary !== results[index - 1]?.summary)
    .slice(-CHARTED);
  const stats = scoreStats(results);

  const figures = [
    { label: "Games", value: gamesAmong(own ? [own] : players) },
    { label: "Best", value: stats?.best ?? "–" },
    { label: "Average", value: stats ? tenths(stats.average) : "–" },
  ];
  const reviewed = latest.filter(({ lost }) => lost !== undefined);
  const choice = {
    options: groups.map(({ key, title }) => ({ value: key, label: title })),
    value: group.key,
    onChange: setKey,
  };
  // Other cards have other names for five alike.
  const fiveAlike = group.variant ? "Five alike" : "Yahtzee";
  return (
    <Paper>
      {groups.length === 1 ? (
        <h2>{group.title}</h2>
      ) : groups.length > SIDE_BY_SIDE ? (
        <Select label="Game" {...choice} />
      ) : (
        <Choice legend="Game" {...choice} />
      )}
      {players.length > 1 && (
        <select
          aria-label="Player"
          value={own?.name ?? ""}
          onChange={({ target }) => setName(target.value)}
        >
          <option value="">Everyone who played here</option>
          {players.map(({ name }) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      )}
      <Figures figures={figures} />
      {own ? (
        <OwnFigures player={own} fiveAlike={fiveAlike} />
      ) : (
        <PlayersTable players={players} fiveAlike={fiveAlike} />
      )}
      <Chart
        title={results.length > (stats?.games ?? 0) ? "Each game's top score" : "Scores"}
        values={latest.map(({ total }) => total)}
        ends={endsOf(latest)}
        guide={stats && { value: stats.average, label: "Average" }}
      />
      {descriptorNamed(group.kind)?.hasReview && (
        <Chart
          title="Points lost to choices"
          values={reviewed.map(({ lost = 0 }) => lost)}
          ends={endsOf(latest)}
          guide={{ value: 0, label: "Perfect" }}
        />
      )}
    </Paper>
  );
}

function endsOf(results: readonly Result[]): [string, string] {
  const day = (result?: Result): string => (result ? dayOf(result.summary) : "");
  return [day(results[0]), day(results.at(-1))];
}
