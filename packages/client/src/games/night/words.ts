import {
  countOf,
  type HouseRule,
  MARKS,
  MAX_NIGHT_PLAYERS,
  type Mark,
  type NightGame,
  type NightMove,
  type NightState,
  type NightTable,
  type PrizeKind,
  type Rotation,
  type RoundId,
  type Seating,
  type Sitter,
  TABLE_SIZE,
  type Team,
  tablesFor,
  teamOf,
} from "@rattlecup/engine/night";
import { count, listOf } from "../../text/words.ts";
import { describeRollScore } from "../bunco/words.ts";
import { DEFAULT_NAME } from "../default-name.ts";
import { placeOf } from "./seats.ts";

/** A choice's name, and what it means. */
export interface Explained {
  readonly title: string;
  readonly detail: string;
}

/** The rotations, for set-up. */
export const ROTATION_WORDS: Readonly<Record<Rotation, Explained>> = {
  ladder: { title: "Ladder", detail: "Winners move up a table, and losers move down." },
  drop: {
    title: "Drop",
    detail: "Winners move up. Losers stay, but from the head table they go to the last.",
  },
  "losers-move": { title: "Losers move", detail: "Winners stay, and losers go to the next table." },
};

/** The house rules, for set-up. */
export const HOUSE_RULE_WORDS: Readonly<Record<HouseRule, Explained>> = {
  wipeout: {
    title: "Wipeout",
    detail: "Three 1s, outside round 1, wipe out the team's points and end the turn.",
  },
  "any-table": {
    title: "Any table rings",
    detail: "The first team to reach 21 rings the bell, at whichever table.",
  },
};

/** What each award is called. */
export const AWARD_TITLES: Readonly<Record<PrizeKind, string>> = {
  buncos: "Most Buncos",
  wins: "Most wins",
  points: "Most points",
  miniBuncos: "Most mini Buncos",
  losses: "Most losses",
  travellingDie: "Travelling die",
};

/** What one of each mark is called. */
export const MARK_TITLES: Readonly<Record<Mark, string>> = {
  buncos: "Bunco",
  miniBuncos: "mini Bunco",
};

/** A player's name, or "Ghost". If a guest has that name, a ghost is an "Empty seat". */
export function nameOf({ players }: NightState, sitter: Sitter): string {
  if (sitter !== null) return players[sitter]?.name ?? "";
  return players.some(({ name }) => /^(a |the )?ghost$/i.test(name)) ? "Empty seat" : "Ghost";
}

/** A partner in a sentence: their name, "a ghost" or "an empty seat". */
export function partnerName(state: NightState, sitter: Sitter): string {
  const name = nameOf(state, sitter);
  return sitter === null ? `${name === "Ghost" ? "a" : "an"} ${name.toLowerCase()}` : name;
}

/** "Ann and Bo". */
export function teamName(state: NightState, seats: readonly Sitter[], team: Team): string {
  return listOf(teamOf(seats, team).map((sitter) => nameOf(state, sitter)));
}

/** "Head table" for table 1, and then "Table 2". */
export function tableTitle(table: number): string {
  return table === 1 ? "Head table" : `Table ${table}`;
}

/** "Set 2, round 3", or just "Round 3" in a night of one set. */
export function roundTitle({ sets }: NightState, { set, round }: RoundId): string {
  return sets === 1 ? `Round ${round}` : `Set ${set}, round ${round}`;
}

/** The heading of a finished night: "Bunco night, March 14, 2026". */
export function nightTitle({ header }: NightGame): string {
  const { startedAt } = header.meta;
  const day = startedAt && new Date(startedAt).toLocaleDateString("en", { dateStyle: "long" });
  return day ? `Bunco night, ${day}` : "Bunco night";
}

/** How many tables and ghosts a number of people makes: "13 people: 4 tables, with 3 ghosts." */
export function describeTurnout(people: number): string {
  const counted = count(people, "person", "people");
  if (people < TABLE_SIZE) return `${counted}. A night needs at least ${TABLE_SIZE}.`;
  if (people > MAX_NIGHT_PLAYERS) return `${counted}. A night takes at most ${MAX_NIGHT_PLAYERS}.`;
  const tables = tablesFor(people);
  const ghosts = tables * TABLE_SIZE - people;
  return `${counted}: ${count(tables, "table")}${ghosts ? `, with ${count(ghosts, "ghost")}` : ""}.`;
}

/** "Ann sits at table 2, with Bo." */
export function describePlace(state: NightState, seating: Seating, player: number): string {
  const name = nameOf(state, player);
  const place = placeOf(seating, player);
  const verb = (stem: string): string => `${name} ${stem}${name === DEFAULT_NAME ? "" : "s"}`;
  if (!place) return `${verb("sit")} this round out.`;
  const table = place.table === 1 ? "the head table" : `table ${place.table}`;
  return `${verb("sit")} at ${table}, with ${partnerName(state, place.partner)}.`;
}

/** A table's latest roll, in a sentence that also suits a screen reader. */
export function describeRoll(state: NightState, { lastRoll, seats }: NightTable): string {
  if (!lastRoll) return "";
  const { seat, player, dice, points, kind } = lastRoll;
  const forGhost = seats[seat] === null ? ` for the ${nameOf(state, null).toLowerCase()}` : "";
  const outcome = kind === "wipeout" ? "Wipeout! Back to 0." : describeRollScore({ kind, points });
  return `${nameOf(state, player)} rolled ${dice.join(", ")}${forGhost}. ${outcome}`;
}

/** "Ann and Bo won, 21 to 9.", or nothing while the table plays on. */
export function describeWin(state: NightState, table: NightTable): string {
  const { winner, scores, seats, rollOff } = table;
  if (winner === undefined) return "";
  const isLevel = scores?.[0] === scores?.[1];
  const margin = scores && !isLevel ? `, ${Math.max(...scores)} to ${Math.min(...scores)}` : "";
  return `${teamName(state, seats, winner)} won${rollOff ? " the roll-off" : ""}${margin}.`;
}

/** "Ann: 2 Buncos. Bo: 1 mini Bunco." */
export function describeMarks(state: NightState, table: NightTable): string {
  const sentences = table.seats.flatMap((sitter) => {
    const marks = MARKS.flatMap((mark) => {
      const times = sitter === null ? 0 : countOf(table, mark, sitter);
      return times > 0 ? [count(times, MARK_TITLES[mark])] : [];
    });
    return marks.length > 0 ? [`${nameOf(state, sitter)}: ${listOf(marks)}.`] : [];
  });
  return sentences.join(" ");
}

/** What the move between two rounds is called: "Start round 2", "Start set 2" or "See the awards". */
export function advanceLabel(move: NightMove): string {
  if (move.type !== "seat") return "See the awards";
  return move.round === 1 && move.set > 1 ? `Start set ${move.set}` : `Start round ${move.round}`;
}
