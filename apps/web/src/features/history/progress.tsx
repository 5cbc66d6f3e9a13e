import { tenths } from "@rattlecup/client/coach";
import { GAME_KINDS, GAMES, gameTitle } from "@rattlecup/client/games";
import type { GameSummary } from "@rattlecup/client/storage";
import {
  figuresByPlayer,
  gamesAmong,
  type Result,
  resultsOf,
  scoreStats,
} from "@rattlecup/client/storage";
import type { GameKind } from "@rattlecup/engine";
import { type ReactNode, useState } from "react";
import { Chart } from "../../ui/chart.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Figures } from "../../ui/figures.tsx";
import { Paper } from "../../ui/paper.tsx";
import { OwnFigures, PlayersTable } from "./player-figures.tsx";
import { dayOf } from "./words.ts";

const KINDS = GAME_KINDS.filter((kind) => GAMES[kind].totalUnit === "point");
const CHARTED = 50;

interface ProgressProps {
  readonly summaries: readonly GameSummary[];
}

/** For one kind of game: each player's figures, and the latest scores and points lost. */
export function Progress({ summaries }: ProgressProps): ReactNode {
  const [chosenKind, setKind] = useState<GameKind>();
  const [chosenName, setName] = useState("");
  const kinds = KINDS.filter(
    (kind) =>
      summaries.some((one) => one.kind === kind && one.isOver && !one.isGivenUp) ||
      figuresByPlayer(summaries, kind).length > 0,
  );
  const kind = kinds.find((one) => one === chosenKind) ?? kinds[0] ?? "yahtzee";
  const everyones = resultsOf(summaries, kind);
  const players = figuresByPlayer(summaries, kind);
  const own = players.length === 1 ? players[0] : players.find(({ name }) => name === chosenName);
  const results = own?.results ?? everyones;
  // A game's results come best first, and only that one is charted.
  const latest = results
    .filter(({ summary }, index) => summary !== results[index - 1]?.summary)
    .slice(-CHARTED);
  const stats = scoreStats(results);
  if (kinds.length === 0) return null;

  const figures = [
    { label: "Games", value: gamesAmong(own ? [own] : players) },
    { label: "Best", value: stats?.best ?? "–" },
    { label: "Average", value: stats ? tenths(stats.average) : "–" },
  ];
  const reviewed = latest.filter(({ lost }) => lost !== undefined);
  return (
    <Paper>
      {kinds.length > 1 ? (
        <Choice
          legend="Game"
          options={kinds.map((value) => ({ value, label: gameTitle(value) }))}
          value={kind}
          onChange={setKind}
        />
      ) : (
        <h2>{gameTitle(kind)}</h2>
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
      {own ? <OwnFigures player={own} /> : <PlayersTable players={players} />}
      <Chart
        title={results.length > (stats?.games ?? 0) ? "Each game's top score" : "Scores"}
        values={latest.map(({ total }) => total)}
        ends={endsOf(latest)}
        guide={stats && { value: stats.average, label: "Average" }}
      />
      {GAMES[kind].hasReview && (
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
