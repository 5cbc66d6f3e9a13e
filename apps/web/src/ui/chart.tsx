import type { ReactNode } from "react";
import styles from "./chart.module.css";

interface ChartProps {
  readonly title: string;
  readonly values: readonly number[];
  /** The words under its left and right ends. */
  readonly ends: readonly [string, string];
  /** A level to compare with, drawn dashed. */
  readonly guide?: { readonly value: number; readonly label: string };
  /** Other lines to compare with, drawn dashed. */
  readonly others?: { readonly lines: readonly (readonly number[])[]; readonly label: string };
  /** The levels of the grid, highest first. By default they are round numbers around the values. */
  readonly ticks?: readonly number[];
  /** The index of a value. The step that leads to it is shaded. */
  readonly marked?: number;
}

const MOST_STEPS = 4;
const LONE_VALUE_SPAN = 200;

/** A line through some values, evenly spaced. A screen reader gets the values themselves. */
export function Chart(props: ChartProps): ReactNode {
  const { title, values, ends, guide, others, marked } = props;
  const { ticks = ticksAround(guide ? [...values, guide.value] : values) } = props;
  const [top = 1, bottom = 0] = [ticks[0], ticks.at(-1)];
  const y = (value: number): number => (100 * (top - value)) / (top - bottom);
  const x = (index: number): number =>
    values.length === 1 ? 50 : (100 * index) / (values.length - 1);
  const pointsOf = (line: readonly number[]): string[] =>
    line.map((value, index) => `${x(index).toFixed(2)} ${y(value).toFixed(2)}`);
  const pathOf = (line: readonly number[]): string =>
    pointsOf(line)
      .map((point, index) => `${index ? "L" : "M"}${point}`)
      .join("");
  const legend = (guide ?? others)?.label;
  return (
    <figure className={styles.chart}>
      <figcaption>
        {title}
        {legend && <span>{legend}</span>}
      </figcaption>
      <div className={styles.ticks} aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick}>{tick}</span>
        ))}
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title}: ${values.map(Math.round).join(", ")}`}
      >
        {marked && <rect className={styles.marked} x={x(marked - 1)} width={x(1)} height={100} />}
        <path className={styles.grid} d={ticks.map((tick) => `M0 ${y(tick)}H100`).join("")} />
        {guide && <path className={styles.guide} d={`M0 ${y(guide.value)}H100`} />}
        {others && <path className={styles.guide} d={others.lines.map(pathOf).join("")} />}
        <path className={styles.line} d={pathOf(values)} />
        {!others && (
          <path
            className={styles.dots}
            d={pointsOf(values)
              .map((point) => `M${point}h0.001`)
              .join("")}
          />
        )}
      </svg>
      <div className={styles.ends}>
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </div>
    </figure>
  );
}

/** Round numbers that span the values, highest first. */
export function ticksAround(values: readonly number[]): number[] {
  if (values.length === 0) return [];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = most - least || LONE_VALUE_SPAN;
  const step = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => span <= step * MOST_STEPS) ?? 500;
  const bottom = Math.floor(least / step);
  const top = Math.max(bottom + 1, Math.ceil(most / step));
  return Array.from({ length: top - bottom + 1 }, (_, index) => (top - index) * step);
}
