import { percent, tenths } from "@rattlecup/client/coach";
import { type PageExtras, usePageExtras } from "@rattlecup/client/react";
import {
  boxAverages,
  boxTable,
  describeHabitCost,
  describeLeftOut,
  describeLuck,
  describeStanding,
  describeTrend,
  describeUnreviewed,
  luckSeries,
  NO_HABITS,
  nightTable,
  opponentTable,
  type PlayerPage,
  skillSeries,
  type Table,
  WHAT_COUNTS,
} from "@rattlecup/client/stats";
import type { ReactNode } from "react";
import { browserCoach } from "../../platform/coach/browser-coach.ts";
import { browserStore } from "../../platform/storage/browser-store.ts";
import { settings } from "../../platform/storage/settings.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { Figures } from "../../ui/figures.tsx";
import { Paper } from "../../ui/paper.tsx";
import { Select } from "../../ui/select.tsx";
import { dayAt, FigureTable, GamesChart } from "./games-chart.tsx";
import styles from "./player.module.css";

const SOURCES = { coach: browserCoach, store: browserStore, settings };

interface SectionsProps {
  readonly page: PlayerPage;
  /** Shows the group of games with this key. */
  readonly onChoose: (key: string) => void;
}

/** A player's figures, skill, habits, luck, boxes, record and nights, as far as they have any. */
export function Sections({ page, onChoose }: SectionsProps): ReactNode {
  const { figures, isGraded, opponents, nights } = page;
  const extras = usePageExtras(SOURCES, page);
  const { card, yardstick, problem } = extras;
  const waiting = <p className={styles.note}>{problem ?? "The coach is working it out…"}</p>;
  const skill = skillSeries(figures, yardstick);
  const luck = card && luckSeries(figures, card);
  return (
    <>
      <Headline page={page} onChoose={onChoose} />
      {isGraded && (
        <>
          <Paper>
            <h2>Skill without luck</h2>
            <p>
              <b>{describeTrend(skill)}</b> {describeStanding(skill, yardstick)}{" "}
              {describeUnreviewed(figures)}
            </p>
            <GamesChart series={skill} />
          </Paper>
          <Paper>
            <h2>Costliest habits</h2>
            {extras.habits ? <Habits name={figures.name} habits={extras.habits} /> : waiting}
          </Paper>
          <Paper>
            <h2>Luck</h2>
            {luck ? <p>{describeLuck(luck)}</p> : waiting}
            {luck && <GamesChart series={luck} />}
          </Paper>
        </>
      )}
      {figures.results[0]?.player.boxes && (
        <Paper>
          <h2>Each box against perfect play</h2>
          {card && <FigureTable table={boxTable(boxAverages(figures, card))} />}
          {!yardstick && waiting}
        </Paper>
      )}
      <TableSheet table={opponentTable(opponents)} />
      <TableSheet table={nightTable(nights, dayAt)} />
    </>
  );
}

function Headline({ page: { groups, group, figures }, onChoose }: SectionsProps): ReactNode {
  const { games, best, average, pointsLost, upperBonus, yahtzee } = figures;
  const share = "of games";
  const more = [
    pointsLost !== undefined && { label: "Points lost", value: tenths(pointsLost), note: "a game" },
    upperBonus !== undefined && { label: "Bonus", value: percent(upperBonus), note: share },
    // Other cards have other names for five alike.
    yahtzee !== undefined && {
      label: group.variant ? "Five alike" : "Yahtzee",
      value: percent(yahtzee),
      note: share,
    },
  ].filter((figure) => !!figure);
  const options = groups.map(({ key, title }) => ({ value: key, label: title }));
  return (
    <Paper>
      {groups.length > 1 ? (
        <Select label="Game" options={options} value={group.key} onChange={onChoose} />
      ) : (
        <h2>{group.title}</h2>
      )}
      <Figures
        figures={[
          { label: "Games", value: games },
          { label: "Best", value: best ?? "–" },
          { label: "Average", value: average === undefined ? "–" : tenths(average) },
        ]}
      />
      {more.length > 0 && <Figures figures={more} />}
      {figures.leftOut + figures.unread > 0 && (
        <p className={styles.note}>
          <b>{describeLeftOut(figures)}</b> {WHAT_COUNTS}
        </p>
      )}
    </Paper>
  );
}

function Habits({
  name,
  habits,
}: { name: string } & Required<Pick<PageExtras, "habits">>): ReactNode {
  if (habits.length === 0) return <p>{NO_HABITS}</p>;
  return (
    <ul className={styles.habits}>
      {habits.map((cost) => (
        <li key={cost.habit}>
          <p id={`habit-${cost.habit}`}>
            {cost.title} <small className={styles.note}>{describeHabitCost(cost)}</small>
          </p>
          <ButtonLink
            href={`/practice?${new URLSearchParams({ name, habit: cost.habit })}`}
            aria-describedby={`habit-${cost.habit}`}
          >
            Practise
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}

function TableSheet({ table }: { table: Table }): ReactNode {
  if (table.rows.length === 0) return null;
  return (
    <Paper>
      <h2>{table.title}</h2>
      <FigureTable table={table} />
    </Paper>
  );
}
