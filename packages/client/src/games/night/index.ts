export { csvNameFor, standingsCsv } from "./csv.ts";
export {
  type Draft,
  draftSchema,
  draftWith,
  isUnscored,
  marksIn,
  needsRollOff,
  scoresAt,
  type TypedScores,
  withScore,
} from "./draft.ts";
export {
  followNight,
  type Group,
  groupSchema,
  guestsOf,
  hostedSetup,
  NEW_GROUP,
  playedSetup,
  withGuests,
} from "./group.ts";
export { faultsOf, type Guest, namesHere, problemAmong, withList } from "./guests.ts";
export {
  describePending,
  describeResultsIn,
  describeUndo,
  ENDING_EARLY,
  STANDING_IN,
  TOO_FEW,
  tablesOut,
} from "./host-words.ts";
export { nextMove, personsMove } from "./pilot.ts";
export { describeWhatNext, moveLabel } from "./play-words.ts";
export { dieContenders, type ResultForm, resultFormOf } from "./result-form.ts";
export { type ColumnChoice, parseRoster, type Roster } from "./roster.ts";
export { MAX_ROSTER_SIZE, textOfList } from "./roster-file.ts";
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
export {
  awardWinners,
  describePayout,
  describePot,
  money,
  readStakes,
  typedStakes,
} from "./stakes.ts";
export { DEFAULT_TABLES, fillTables, newNight } from "./start.ts";
export { wayOn } from "./way-on.ts";
export {
  AWARD_TITLES,
  describeMarks,
  describePlace,
  describeRoll,
  describeTurnout,
  describeWin,
  HOUSE_RULE_WORDS,
  MARK_TITLES,
  nameOf,
  nightTitle,
  partnerName,
  ROTATION_WORDS,
  roundTitle,
  tableTitle,
  teamName,
} from "./words.ts";
