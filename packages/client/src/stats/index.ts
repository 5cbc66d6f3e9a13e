export { describeHabitCost } from "../practice/verdict.ts";
export { historyCsv } from "./csv.ts";
export type { Yardstick } from "./measure.ts";
export { type PlayerPage, playerPage } from "./page.ts";
export { luckSeries, RUN, type Series, skillSeries } from "./series.ts";
export { habitsOf, type StatsSources, yardstickFor } from "./sources.ts";
export { boxAverages } from "./tables.ts";
export {
  boxTable,
  describeLeftOut,
  describeLuck,
  describeStanding,
  describeTrend,
  describeUnreviewed,
  NO_HABITS,
  nameInList,
  nightTable,
  opponentTable,
  seriesTable,
  type Table,
  WHAT_COUNTS,
} from "./words.ts";
