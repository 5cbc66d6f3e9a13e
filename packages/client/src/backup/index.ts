export type { Difference, Slot, Slots } from "./device.ts";
export { backupName } from "./format.ts";
export { openFile } from "./open-file.ts";
export { type Restored, readBackup } from "./read.ts";
export { describeRestored, fewProblems } from "./words.ts";
export { type Backup, writeBackup } from "./write.ts";
