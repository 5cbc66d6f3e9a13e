export { keyOf as answerKey } from "./guest-list/cells.ts";
export { MAX_ROSTER_SIZE, textOfList } from "./guest-list/file.ts";
export {
  faultsOf,
  type Guest,
  namesHere,
  problemAmong,
  toggleAll,
  withList,
} from "./guest-list/guests.ts";
export type { Replies } from "./guest-list/roster.ts";
export { type AttendanceChange, arrivalOf, attendeesOf } from "./hosting/attendance.ts";
export {
  isUnscored,
  needsRollOff,
  scoresAt,
  type TypedScores,
  withScore,
} from "./hosting/draft.ts";
export { type LobbyList, lobbyListOf } from "./hosting/lobby-list.ts";
export { nextAction } from "./hosting/next-action.ts";
export { dieContenders, type ResultForm, resultFormOf } from "./hosting/result-form.ts";
export { loadScores, migrateDraftedMarks, saveScores } from "./hosting/stored-drafts.ts";
export {
  BELL_HAS_RUNG,
  describePending,
  describeRejections,
  describeResultsIn,
  describeUndo,
  ENDING_EARLY,
  isAfterBell,
  STANDING_IN,
  tablesWithoutResult,
} from "./hosting/words.ts";
export { nextMove, personsMove } from "./playing/autoplay.ts";
export { simulateNight } from "./playing/simulate.ts";
export { describeWhatNext, moveLabel } from "./playing/words.ts";
export { csvNameFor, standingsCsv } from "./results/csv.ts";
export { money } from "./results/money.ts";
export {
  describePrizeForm,
  type PrizeForm,
  parsePrizeForm,
  prizeFormOf,
  withFigure,
} from "./results/prize-form.ts";
export {
  awardWinners,
  describePassedOver,
  describePayout,
  describePot,
  payoutLines,
  payoutNotes,
} from "./results/prizes.ts";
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
export {
  type Group,
  guestsOf,
  hostedSetup,
  toggleHouseRule,
  withGuests,
} from "./setup/group.ts";
export { type NewList, type Reading, readList, remarksOn } from "./setup/new-list.ts";
export {
  describePlan,
  loadPlan,
  type NightPlan,
  savePlan,
  setupOf,
  withGroup,
} from "./setup/plan.ts";
export {
  describeReply,
  type ListChoice,
  type ListQuestion,
  withReply,
} from "./setup/questions.ts";
export { DEFAULT_TABLES, fillTables, newNight } from "./setup/start.ts";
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
