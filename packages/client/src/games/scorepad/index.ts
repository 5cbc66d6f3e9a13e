export { Pad, type PadDraft, type PointsForm } from "./pad.ts";
export {
  describeLastWritten,
  EXTRA_YAHTZEE_QUESTION,
  explainDraftJoker,
  formTitle,
} from "./words.ts";
