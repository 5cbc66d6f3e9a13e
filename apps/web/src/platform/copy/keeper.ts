import { describeOutage, RoomError } from "@rattlecup/client/online";
import { MEMBERSHIP } from "@rattlecup/client/settings";
import type { SealedCopy } from "@rattlecup/client/sync";
import { messageOf } from "@rattlecup/client/text";
import { STORED } from "../storage/changes.ts";
import { withDatabase } from "../storage/database.ts";
import { hasPromised } from "../storage/persistence.ts";
import { rescueKeys } from "../storage/rescue-keys.ts";
import { availableStorage, settings } from "../storage/settings.ts";
import { keepKey, knownMembership, recallKey } from "./key-cookie.ts";
import { QUIET } from "./quiet.ts";
import { copyStatus, report } from "./status.ts";

const AFTER_CHANGE_MS = 1000;
/** A server that is failing is not asked again for every move. */
const AFTER_CHANGE_WHILE_FAILING_MS = 15_000;
const SHARED_EVERY_MS = 30_000;
const BACK_OFF = { firstMs: 2000, longestMs: 300_000 };

let next: { at: number; timer: ReturnType<typeof setTimeout> } | undefined;
let running: AbortController | undefined;
/** Whether a round fell due while one was running. */
let isOverdue = false;
let hasChanged = false;
let hasRecovered = false;
let failures = 0;

/** Keeps the sealed copy up to date in the background, for as long as the page is open. */
export function startKeeping(): void {
  addEventListener(STORED, (event) => {
    hasChanged = true;
    report({ membership: knownMembership(), isUpToDate: false });
    const isUrgent = document.hidden || (event as CustomEvent<boolean>).detail;
    if (copyStatus().delay) keepWithin(AFTER_CHANGE_WHILE_FAILING_MS);
    else keepWithin(isUrgent ? 0 : AFTER_CHANGE_MS);
  });
  addEventListener("storage", ({ key }) => {
    if (key?.endsWith(MEMBERSHIP.name)) keepWithin(0);
  });
  addEventListener("online", () => keepWithin(0));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden || !copyStatus().isUpToDate) keepWithin(0);
  });
  keepWithin(0);
}

/** Has a round start within that time. */
export function keepWithin(milliseconds: number): void {
  const at = performance.now() + milliseconds;
  if (copyStatus().isNotSetUp || (next && next.at <= at)) return;
  clearTimeout(next?.timer);
  next = { at, timer: setTimeout(round, milliseconds) };
}

/** Does something to the copy that the player has asked for. Rejects with a sentence. */
export async function changeCopy<Result>(
  change: (copy: SealedCopy) => Result | Promise<Result>,
): Promise<Result> {
  await recallKey();
  const { browserCopy } = await import("./browser-copy.ts");
  // The round in hand may be stalled, or sending to a copy that the player is about to leave.
  running?.abort();
  try {
    return await change(browserCopy);
  } finally {
    report({ membership: knownMembership() });
    keepWithin(0);
  }
}

async function round(): Promise<void> {
  next = undefined;
  isOverdue = running !== undefined;
  if (running) return;
  running = new AbortController();
  const { signal } = running;
  hasChanged = false;
  report({ membership: knownMembership() });
  const isWell = await keep(signal).catch((error: unknown) => signal.aborted || noteFailure(error));
  running = undefined;
  report({ membership: knownMembership() });
  dispatchEvent(new Event(QUIET));
  failures = isWell ? 0 : failures + 1;
  if (isOverdue && isWell) keepWithin(0);
  if (!isWell) {
    const wait = Math.min(BACK_OFF.firstMs * 2 ** (failures - 1), BACK_OFF.longestMs);
    // The wait is partly random, so that browsers don't all come back at once.
    keepWithin(isOverdue ? BACK_OFF.firstMs : wait * (1 + Math.random() / 2));
  }
  const isFollowing = copyStatus().membership?.isShared && !document.hidden;
  if (isFollowing && !copyStatus().delay) keepWithin(SHARED_EVERY_MS);
}

/** Says whether everything went well. */
async function keep(signal: AbortSignal): Promise<boolean> {
  report({ isPromised: await hasPromised() });
  await recoverOnce();
  if (!navigator.onLine) throw new Error(describeOutage());
  await recallKey();
  await beginIfNeeded();
  await keepKey();
  const { copy, closing } = settings.get(MEMBERSHIP);
  const { problems, restored = copyStatus().restored } =
    copy || closing?.length
      ? await (await import("./browser-copy.ts")).exchange(signal)
      : { problems: [] };
  const isWell = problems.length === 0;
  report({ problems, restored, delay: undefined, isUpToDate: isWell && !hasChanged });
  // A copy that could not be deleted is tried again.
  return isWell && !settings.get(MEMBERSHIP).closing?.length;
}

/** The last page may have left its latest moves in a rescue copy, and not every page looks for one. */
async function recoverOnce(): Promise<void> {
  const isNeeded = !hasRecovered && rescueKeys().length > 0;
  hasRecovered = true;
  if (isNeeded) await (await import("../storage/recover-games.ts")).recoverGames();
}

async function beginIfNeeded(): Promise<void> {
  const isUndecided = (): boolean => {
    const { copy, isOff } = settings.get(MEMBERSHIP);
    return !copy && !isOff;
  };
  if (!isUndecided() || copyStatus().isPromised || (await isEmpty())) return;
  const { browserCopy } = await import("./browser-copy.ts");
  // Another tab may have made a key meanwhile.
  if ((await browserCopy.hasSomethingToKeep(location.origin)) && isUndecided())
    browserCopy.begin(location.origin);
}

/** Spares a visitor who has stored nothing the download of the copy's code. */
async function isEmpty(): Promise<boolean> {
  if (availableStorage()?.length) return false;
  // The store's own list would bring the engine along.
  const shelves = await withDatabase((database) => database.getAll("shelves"));
  return !shelves.flat().some((summary) => summary?.length > 0);
}

/** Reports a failure, and says whether it has been dealt with. */
function noteFailure(error: unknown): boolean {
  const refusal = error instanceof RoomError && !error.isTransient ? error : undefined;
  if (refusal?.code === "not-set-up") report({ isNotSetUp: true, delay: undefined, problems: [] });
  // The membership now says that this device was cut off.
  else if (refusal?.code === "closed") keepWithin(0);
  else {
    // Other devices that keep writing first are no more than a delay.
    const isNews = refusal && refusal.code !== "stale";
    const problems = isNews
      ? [`Your sealed copy is not up to date. ${refusal.message}`]
      : copyStatus().problems;
    report({ isUpToDate: false, delay: messageOf(error), problems });
    return false;
  }
  return true;
}
