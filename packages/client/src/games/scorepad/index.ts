export { FACES } from "./descriptor.ts";
export type { PadDraft, PointsForm } from "./draft.ts";
export { Pad } from "./pad.ts";
export {
  describeLastChange,
  explainDraftJoker,
  explainExtra,
  formQuestion,
  formTitle,
} from "./words.ts";
