/** Which way a series goes. It is `unclear` unless chance is a poor explanation. */
export type Trend = "falling" | "rising" | "unclear" | "too-few";

/** With fewer values, the test's normal approximation does not hold. */
export const FEWEST_FOR_TREND = 10;

/** Two-sided, at 1%. People look after every game, so the usual 5% would too often flatter them. */
const CRITICAL_Z = 2.576;

/** The Mann–Kendall test, with the corrections for ties and for continuity. */
export function trendOf(values: readonly number[]): Trend {
  if (values.length < FEWEST_FOR_TREND) return "too-few";
  let rises = 0;
  const ties = new Map<number, number>();
  for (const [index, value] of values.entries()) {
    for (const later of values.slice(index + 1)) rises += Math.sign(later - value);
    ties.set(value, (ties.get(value) ?? 0) + 1);
  }
  const spread = (size: number): number => (size * (size - 1) * (2 * size + 5)) / 18;
  const variance = [...ties.values()].reduce(
    (left, size) => left - spread(size),
    spread(values.length),
  );
  if (Math.abs(rises) - 1 <= CRITICAL_Z * Math.sqrt(variance)) return "unclear";
  return rises < 0 ? "falling" : "rising";
}
