import { readFileSync } from "node:fs";
import { namesHere, readList, textOfList, withReply } from "../../../src/games/night/index.ts";

/** One of the sample lists, as a file is loaded. */
export const load = (name) => textOfList(readFileSync(new URL(`lists/${name}`, import.meta.url)));

/** Reads a list as a host who takes every likely reply, and also ticks the answers in `more`. */
export function host(list, more = []) {
  const given = typeof list === "string" ? { text: list } : list;
  const first = readList(given);
  let [reading, replies] = [first, given.replies ?? {}];
  const asked = [];
  for (let open = reading.open; open; open = reading.open) {
    asked.push(open.id);
    replies = withReply(replies, open, [...open.chosen, ...more]);
    reading = readList({ ...given, replies });
  }
  const { listed } = reading;
  return {
    ...reading,
    asked,
    unasked: namesHere(first.listed),
    seated: namesHere(listed),
    offered: listed.flatMap(({ name, isPlusOne }) => (isPlusOne ? name : [])),
    leftOut: listed.flatMap(({ name, isHere, note }) => (isHere ? [] : `${name} (${note})`)),
    answers: reading.questions.find(({ id }) => id === "coming")?.choices.map(({ label }) => label),
  };
}
