export { boxFields } from "./box-fields.ts";
export { describeBox, takesAnyDice } from "./boxes.ts";
export {
  type CheckedDraft,
  canAddBox,
  checkDraft,
  type Draft,
  describePar,
  draftFrom,
  ruleFields,
  withBox,
  withBoxMoved,
  withNewBox,
} from "./editor.ts";
export { exampleFor } from "./examples.ts";
export type { Field } from "./fields.ts";
export { boxName, extraName, extrasTitle, setupFor } from "./names.ts";
export {
  forgetVariant,
  OWN_VARIANTS,
  placeAmong,
  rememberVariant,
  saveVariant,
  variantChoices,
  variantNamed,
} from "./remembered.ts";
export {
  HOUSE_RULES_PATH,
  isVariantLink,
  linkToVariant,
  MAX_VARIANT_SIZE,
  readVariant,
  variantFile,
} from "./sharing.ts";
export { describeVariant, JOKER_WORDS, rulesInWords } from "./words.ts";
