export { backupName } from "./format.ts";
export { openFile } from "./open-file.ts";
export { type Restored, readBackup } from "./read.ts";
export type { Difference } from "./transfer-settings.ts";
export { describeRestored, summarizeProblems } from "./words.ts";
export { type Backup, writeBackup } from "./write.ts";
