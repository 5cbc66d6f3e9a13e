import { RUN, type Series, seriesTable, type Table } from "@rattlecup/client/stats";
import { type ReactNode, useState } from "react";
import { ticksAround } from "../../ui/chart.tsx";
import styles from "./player.module.css";

const DAYS = new Intl.DateTimeFormat("en", { dateStyle: "medium" });
/** The share of the height, in percent, that a guide's label needs. */
const LABEL_HEIGHT = 8;

/** The day of a moment, in the player's time zone. */
export function dayAt(time: number): string {
  return Number.isNaN(new Date(time).getTime()) ? "" : DAYS.format(time);
}

/** A dot for each game and a line for the running average, with the same figures in a table. */
export function GamesChart({ series }: { series: Series }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const { title, points, guides } = series;
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const ticks = ticksAround([
    ...[...points, ...guides].map(({ value }) => value),
    ...points.map(({ average }) => average),
  ]);
  const [top = 1, bottom = 0] = [ticks[0], ticks.at(-1)];
  const y = (value: number): number => (100 * (top - value)) / (top - bottom);
  const at = (value: number, index: number): string =>
    `${points.length === 1 ? 50 : (100 * index) / (points.length - 1)} ${y(value)}`;
  const across = (values: readonly number[]): string =>
    values.map((value) => `M0 ${y(value)}H100`).join("");
  // Guides come lowest first, and a label moves up if the one below is in its way.
  const labelAt = (index: number): number =>
    Math.min(y(guides[index]?.value ?? 0), index > 0 ? labelAt(index - 1) - LABEL_HEIGHT : 100);
  const dates = `${dayAt(first.time)} to ${dayAt(last.time)}`;
  return (
    <>
      <figure className={styles.chart}>
        <figcaption>
          <b>{title}</b> <span className={styles.dotKey}>A game</span>{" "}
          <span className={styles.lineKey}>Average of the last {RUN}</span>
        </figcaption>
        <div className={styles.ticks} aria-hidden="true">
          {ticks.map((tick) => (
            <span key={tick}>{String(tick).replace("-", "−")}</span>
          ))}
        </div>
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={`${title}, from ${dates}. The table below has the figures.`}
        >
          <path className={styles.grid} d={across(ticks)} />
          <path className={styles.guide} d={across(guides.map(({ value }) => value))} />
          <path
            className={styles.dots}
            d={points.map(({ value }, index) => `M${at(value, index)}h0.001`).join("")}
          />
          <path
            className={styles.line}
            d={`M${points.map(({ average }, index) => at(average, index)).join("L")}`}
          />
        </svg>
        <div className={styles.labels} aria-hidden="true">
          {guides.map(({ label }, index) => (
            <span key={label} style={{ top: `${labelAt(index)}%` }}>
              {label}
            </span>
          ))}
        </div>
        <div className={styles.dates} aria-hidden="true">
          <span>{dayAt(first.time)}</span>
          {points.length > 1 && <span>{dayAt(last.time)}</span>}
        </div>
      </figure>
      <details
        className={styles.figures}
        onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      >
        <summary>Show as a table</summary>
        {isOpen && <FigureTable table={seriesTable(series, dayAt)} />}
      </details>
    </>
  );
}

/** Rows of figures, each named by its first cell. */
export function FigureTable({ table: { title, headings, rows } }: { table: Table }): ReactNode {
  return (
    <table className={styles.table} aria-label={title}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([row, [name, ...cells]]) => (
          <tr key={row}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            {headings.slice(1).map((heading, column) => (
              <td key={heading}>{cells[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
