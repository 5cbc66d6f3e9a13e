import type { CopyStatus } from "../../platform/copy/status.ts";

/** How the copy stands, in a sentence or two. */
export function describeStatus(status: CopyStatus): string {
  const { membership, isPromised, isUpToDate, delay, problems } = status;
  const waiting = `Waiting, and trying again by itself. ${problems.length > 0 ? "" : delay}`;
  if (!membership) return delay ? waiting : "Looking for your copy…";
  if (membership.copy) {
    if (delay) return waiting;
    if (problems.length > 0) return "Some of it is not up to date.";
    return isUpToDate ? "Your copy is up to date." : "Bringing your copy up to date…";
  }
  if (membership.closing?.length) return "Your copy will be deleted as soon as the server answers.";
  if (membership.isOff) return "No copy is kept. Your games are only in this browser.";
  if (isPromised) return "This browser has promised to keep your games, so no copy is kept.";
  return delay ? waiting : "A copy will be made once there is something to keep.";
}

/** Whether a copy is kept, or will be as soon as there is something to keep. */
export function isSwitchedOn({ membership, isPromised }: CopyStatus): boolean {
  return membership?.copy !== undefined || !(membership?.isOff || isPromised);
}
