import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTicket } from "../../src/online/ticket.ts";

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
