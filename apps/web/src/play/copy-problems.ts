import { CUT_OFF } from "@rattlecup/client/settings";
import type { CopyStatus } from "../platform/copy/status.ts";

/** What the player must be told about the sealed copy. */
export function problemsIn({ membership, problems }: CopyStatus): readonly string[] {
  return membership?.wasCutOff ? [...problems, CUT_OFF] : problems;
}
