export { DEFAULT_NAME, describeResult, gameTitle, turnOf } from "./words.ts";
