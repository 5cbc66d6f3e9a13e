export { csvNameFor, standingsCsv } from "./csv.ts";
export {
  countOf,
  type Draft,
  draftSchema,
  isUnscored,
  MARKS,
  type Mark,
  moveFor,
  needsRollOff,
  withMark,
  withoutMarks,
  withScore,
} from "./draft.ts";
export { type Group, groupSchema, hostedSetup, NEW_GROUP, playedSetup } from "./group.ts";
export { describeResultsIn, describeUndo, ENDING_EARLY, TOO_FEW } from "./host-words.ts";
export { nextMove, personsMove } from "./pilot.ts";
export { describeWhatNext, moveLabel } from "./play-words.ts";
export { dieContenders, resultFormOf, shownDraft } from "./result-form.ts";
export {
  faultInList,
  MAX_ROSTER_SIZE,
  parseRoster,
  type Reading,
  type Roster,
  rosterText,
} from "./roster.ts";
export {
  featuredTable,
  isPerson,
  isWatched,
  type NumberedTable,
  numberedTables,
  peopleOf,
  placeOf,
  seatingOf,
} from "./seats.ts";
export { simulateNight } from "./simulate.ts";
export { DEFAULT_TABLES, fillTables, newNight } from "./start.ts";
export { wayOn } from "./way-on.ts";
export {
  AWARD_TITLES,
  awardWinners,
  describeMarks,
  describePlace,
  describeRoll,
  describeTurnout,
  describeWin,
  HOUSE_RULE_WORDS,
  MARK_TITLES,
  nameOf,
  ROTATION_WORDS,
  roundTitle,
  tableTitle,
  teamName,
} from "./words.ts";
