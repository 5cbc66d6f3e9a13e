import { isSameName } from "@rattlecup/engine";
import { TABLE_SIZE } from "@rattlecup/engine/night";
import { quoted } from "../../../text/printable.ts";
import { count, messageOf } from "../../../text/words.ts";
import type { Entry } from "../guest-list/entries.ts";
import { type Guest, namesHere, withList } from "../guest-list/guests.ts";
import { parseRoster, type Replies, type Roster } from "../guest-list/roster.ts";
import { isComing, type ListQuestion, labelOf, questionsAbout } from "./questions.ts";

/** A longer heading would push the answer out of view. */
const SHORT_HEADING = 14;

/** A list that was typed, pasted or loaded. */
export interface NewList {
  readonly text: string;
  /** The workbook's sheet that it came from. */
  readonly sheet?: string;
  readonly replies?: Replies;
  /** Whether it is everyone who is coming, rather than some more. Its shape decides by default. */
  readonly isWhole?: boolean;
}

/** What a new list comes to. */
export interface Reading {
  /** Each of its lines, in order. */
  readonly listed: readonly Guest[];
  /** Those, together with the people who were known before. */
  readonly guests: readonly Guest[];
  readonly isWhole: boolean;
  /** How many people were ticked before and are not on it. */
  readonly missing: number;
  readonly questions: readonly ListQuestion[];
  /** The next question. No seats may be drawn while there is one. */
  readonly open?: ListQuestion;
  /** Why it can't be read at all. */
  readonly problem?: string;
}

/** Reads a list beside the people who are known. It ticks nobody whose answer is undecided. */
export function readList(list: NewList, known: readonly Guest[] = []): Reading {
  const { text, replies = {} } = list;
  let roster: Roster;
  try {
    roster = parseRoster(text, replies);
  } catch (error) {
    const problem = messageOf(error);
    return { listed: [], guests: known, isWhole: false, missing: 0, questions: [], problem };
  }
  const questions = questionsAbout(roster, replies);
  const open = questions.find(({ isOpen }) => isOpen);
  const verdictOn = (entry: Entry): boolean | undefined =>
    open && open.id !== "coming" ? undefined : isComing(entry, replies);
  const listed = roster.entries.flatMap((entry) => guestsFor(entry, verdictOn(entry), roster));
  const people = roster.entries.filter(({ aside }) => !aside);
  const ticked = namesHere(known);
  const missing = ticked.filter((name) => !people.some((one) => isSameName(one.name, name))).length;
  // Nobody adds a whole sheet to last month's people, or adds someone who is ticked already.
  const isSheet = roster.names[0].length > 0 || people.length < roster.entries.length;
  const looksWhole = people.length >= TABLE_SIZE && (isSheet || missing < ticked.length);
  const isWhole = people.length > 0 && (list.isWhole ?? looksWhole);
  const guests = listed.length > 0 ? withList(known, listed, isWhole) : known;
  return { listed, guests, isWhole, missing, questions, open };
}

/** What a host might overlook: the sheet that was read, and its plus-ones. */
export function remarksOn(guests: readonly Guest[], sheet: string | undefined): string[] {
  const { length } = guests.filter(({ isPlusOne }) => isPlusOne);
  const offer = `The list has ${count(length, "plus-one")}. A tick gives them a seat.`;
  return [...(sheet ? [`Read from the sheet ${quoted(sheet)}.`] : []), ...(length ? [offer] : [])];
}

function guestsFor(entry: Entry, verdict: boolean | undefined, roster: Roster): Guest[] {
  const { name, line, answers, aside, plusOnes = [] } = entry;
  const [column, second] = roster.answers[0];
  const heading = column && !second && column.heading.length <= SHORT_HEADING ? column.heading : "";
  const said = answers.map(labelOf).join(" · ");
  if (aside || entry.isDoubtful) {
    const note = aside ? [said, aside].filter(Boolean).join(" · ") : "A title or a person?";
    return [{ name, line, note, isHere: !aside && verdict === true, isNobody: true }];
  }
  const note = said ? `${heading.replace(/[^?:]$/, "$&:")} ${said}`.trim() : undefined;
  const isListed = (guest: string): boolean => roster.entries.some((one) => one.name === guest);
  const offers = (verdict === false ? [] : plusOnes).filter((guest) => !isListed(guest));
  return [
    { name, line, note, isHere: verdict === true },
    ...offers.map((guest) => ({
      name: guest,
      line,
      note: `Plus-one of ${name}`,
      isHere: false,
      isPlusOne: true,
      // Someone without a name of their own is not worth remembering.
      isNobody: guest.startsWith(`${name}'s `),
    })),
  ];
}
