import { tenths } from "@rattlecup/client/coach";
import { describeLeftOut } from "@rattlecup/client/stats";
import {
  figuresByPlayer,
  finishedGames,
  type GameSummary,
  groupsOf,
  type PlayerFigures,
} from "@rattlecup/client/storage";
import { count } from "@rattlecup/client/text";
import { type ReactNode, useMemo, useState } from "react";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { Paper } from "../../ui/paper.tsx";
import { playerHref } from "../../ui/routes.ts";
import { Select } from "../../ui/select.tsx";
import styles from "./history.module.css";

const PAGE_SIZE = 6;

/** Everyone who has played one kind of game on one card, each with the way to their own page. */
export function Players({ summaries }: { summaries: readonly GameSummary[] }): ReactNode {
  const [chosenKey, setKey] = useState<string>();
  const [shown, setShown] = useState(PAGE_SIZE);
  const groups = useMemo(() => groupsOf(finishedGames(summaries)), [summaries]);
  const group = groups.find(({ key }) => key === chosenKey) ?? groups[0];
  const players = useMemo(
    () => (group ? figuresByPlayer(summaries, group) : []),
    [summaries, group],
  );
  if (!group) return null;
  const options = groups.map(({ key, title }) => ({ value: key, label: title }));
  return (
    <Paper>
      <h2>{groups.length > 1 ? "Players" : `Players of ${group.title}`}</h2>
      {groups.length > 1 && (
        <Select label="Game" options={options} value={group.key} onChange={setKey} />
      )}
      <dl className={styles.players}>
        {players.slice(0, shown).map((player) => (
          <div key={player.name}>
            <dt>
              <bdi>{player.name}</bdi>
            </dt>
            <dd>
              {describeFigures(player)} {describeLeftOut(player)}
            </dd>
            <dd>
              <ButtonLink
                className={styles.action}
                href={playerHref(player.name, group.key)}
                aria-label={`Stats for ${player.name}`}
              >
                Stats
              </ButtonLink>
            </dd>
          </div>
        ))}
      </dl>
      {players.length > shown && (
        <Button onClick={() => setShown(players.length)}>Show everyone</Button>
      )}
    </Paper>
  );
}

function describeFigures({ games, best, average, contests, wins }: PlayerFigures): string {
  const parts = [
    count(games, "game"),
    average !== undefined && `best ${best}, average ${tenths(average)}`,
    contests.length > 0 && `won ${wins} of ${contests.length}`,
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}
