import { expect, test } from "vitest";
import { linkTo, passText, readInvitation, readServer, splitPass } from "../src/link.ts";

const DEFAULT = "http://localhost:3000";

test.each([
  ["KTB4XW", DEFAULT],
  [" ktb 4xw\r\n", DEFAULT],
  ["“KTB-4XW”.", DEFAULT],
  ["\ufeffＫＴＢ４ＸＷ", DEFAULT],
  ["/r/KTB4XW", DEFAULT],
  ["https://dice.example/r/KTB4XW", "https://dice.example"],
  ["HTTPS://DICE.EXAMPLE/R/ktb4xw/?from=chat#top", "https://dice.example"],
  ["Play with us (https://dice.example/r/KTB4XW)!", "https://dice.example"],
  ["[Join](https://dice.example/r/KTB4XW)", "https://dice.example"],
  ["Link:http://dice.example/r/KTB4XW", "http://dice.example"],
  ["dice.example/r/KTB4XW", "https://dice.example"],
  ["192.168.1.20:3000/r/KTB4XW", "http://192.168.1.20:3000"],
  ["laptop.local/r/KTB4XW", "http://laptop.local"],
  ["<http://[::1]:3000/r/KTB4XW>", "http://[::1]:3000"],
])("%j leads to the room on %s", (text, server) => {
  expect(linkTo(readInvitation(text, DEFAULT))).toBe(`${server}/r/KTB4XW`);
});

test.each(["", "KTB4X", "KTB4XWW", "KTB0XW", "https://dice.example/", "dice.example/r/"])(
  "%j is refused with what a code looks like",
  (text) => expect(() => readInvitation(text, DEFAULT)).toThrow(/A code has 6 characters/),
);

test("a server's address is tidied, and only HTTP will do", () => {
  expect(readServer(" localhost:3000/ ")).toBe(DEFAULT);
  for (const text of ["", "file:///etc", "http://", "two words"]) {
    expect(() => readServer(text)).toThrow(/^A server's address looks like/);
  }
});

test("a pass is found after a code or in a link, and nowhere else", () => {
  const link = linkTo({ server: "https://example.com", code: "KTB4XW" }, "7H3MQ9ZD");
  for (const text of [link, passText("KTB4XW", "7H3MQ9ZD"), " ktb4xw 7h3m q9zd"]) {
    const { rest, pass } = splitPass(text);
    expect([readInvitation(rest, "https://example.com").code, pass]).toEqual([
      "KTB4XW",
      "7H3MQ9ZD",
    ]);
  }
  for (const rest of ["KTB-4XW", "https://example.com/r/KTB4XW"])
    expect(splitPass(rest)).toEqual({ rest });
});
