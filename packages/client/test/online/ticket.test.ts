import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isSpent, readTicket } from "../../src/online/ticket.ts";

const sample = readFileSync(new URL("samples/ticket-v1.json", import.meta.url), "utf8");

test("a ticket of the first release opens, even after an editor has saved it", () => {
  expect(readTicket(sample)).toEqual(JSON.parse(sample));
  expect(readTicket(`\ufeff${sample.replaceAll(",", ",\r\n")}`)).toEqual(JSON.parse(sample));
});

test("a damaged or newer ticket is named as such", () => {
  const edits = [
    sample.slice(0, 99),
    sample.replace("Zoë", "\\u001b"),
    sample.replace("http", "ftp"),
  ];
  for (const text of ["", "null", ...edits]) {
    expect(() => readTicket(text)).toThrow("This remembered seat is damaged.");
  }
  expect(() => readTicket('{"version":2}')).toThrow("needs a newer Rattlecup");
});

test("a ticket is spent 90 days after its game ended, and never before it has", () => {
  const day = (number) => number * 24 * 60 * 60 * 1000;
  const open = { ...readTicket(sample), joinedAt: day(0), isOver: undefined };
  const spentOn = (ticket) => [90, 91, 100, 101].filter((today) => isSpent(ticket, day(today)));
  expect(spentOn(open)).toEqual([]);
  expect(spentOn({ ...open, isOver: true, endedAt: day(10) })).toEqual([101]);
  expect(spentOn({ ...open, isOver: true }), "counted from joining").toEqual([91, 100, 101]);
});
