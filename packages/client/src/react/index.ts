export { type Answer, useAnswer } from "./use-answer.ts";
export { useBackfilled } from "./use-backfilled.ts";
export { useGroupSync } from "./use-group-sync.ts";
export { useMatchView } from "./use-match-view.ts";
export { type PageExtras, usePageExtras } from "./use-page-extras.ts";
export { usePar } from "./use-par.ts";
export { useSolving } from "./use-solving.ts";
export { useWinChances } from "./use-win-chances.ts";
