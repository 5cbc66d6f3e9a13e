import { startKeeping } from "../../platform/copy/keeper.ts";
import { copyStatus, watchStatus } from "../../platform/copy/status.ts";
import { problemsIn } from "../../play/copy-problems.ts";
import { showBanner } from "../../ui/banner.ts";

const TOLD_KEY = "rattlecup:copy-problem";

let hasStarted = false;
let toldRestored: string | undefined;
let toldProblem: string | undefined;

/** Keeps the sealed copy, and tells whatever page is open of a restore or a problem. */
export function startUpkeep(): void {
  if (hasStarted) return;
  hasStarted = true;
  watchStatus(tell);
  startKeeping();
}

function tell(): void {
  const { restored } = copyStatus();
  if (restored && restored !== toldRestored) showBanner(`Brought back ${restored}.`);
  toldRestored = restored;
  const [problem] = problemsIn(copyStatus());
  if (!problem || problem === toldProblem) return;
  toldProblem = problem;
  if (location.pathname !== "/devices" && isNewToTab(problem)) showBanner(problem);
}

/** The home page and the end of each game go on saying it, so a banner on every page would nag. */
function isNewToTab(problem: string): boolean {
  try {
    const isNew = sessionStorage.getItem(TOLD_KEY) !== problem;
    sessionStorage.setItem(TOLD_KEY, problem);
    return isNew;
  } catch {
    return true;
  }
}
