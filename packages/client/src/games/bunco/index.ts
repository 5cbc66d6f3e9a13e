export { buncoPilot } from "./pilot.ts";
export { describeLastRoll } from "./words.ts";
