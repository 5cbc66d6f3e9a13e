import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededDice, startGame } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { rattlecup, scratchFolder } from "./support/command.ts";
import { advance } from "./support/games.ts";

const SAMPLE = readFileSync(join(import.meta.dirname, "online/samples/yahtzee-v1.json"), "utf8");
// Without its checksum, which anyone who edits a file could work out again.
const { checksum: _, ...RECORD } = JSON.parse(SAMPLE);

function verify(content: string | object) {
  const home = scratchFolder();
  writeFileSync(
    join(home, "game.json"),
    typeof content === "string" ? content : JSON.stringify(content),
  );
  return rattlecup(["verify", "game.json"], { home });
}

test("it says how many rolls it rechecked, and against which hash", () => {
  const { status, stdout } = verify(SAMPLE);
  expect(status).toBe(0);
  expect(stdout).toContain(
    `all 26 rolls follow from the secret whose SHA-256 hash is\n${RECORD.dice.commitment}\n`,
  );
  expect(stdout).toContain("The players added 1 nonce.");
  expect(verify(`\ufeff${JSON.stringify(RECORD, null, 2).replaceAll("\n", "\r\n")}`).stdout).toBe(
    stdout,
  );
});

const withDice = (dice: object) => ({ ...RECORD, dice: { ...RECORD.dice, ...dice } });
const [first, ...rest] = RECORD.entries;
const otherFaces = first.faces.with(0, (first.faces[0] % 6) + 1);
const localGame = advance(startGame("bunco", { players: ["Ann"] }, { dice: seededDice("a") }));

test.each([
  [
    "a changed die",
    { ...RECORD, entries: [{ ...first, faces: otherFaces }, ...rest] },
    "tampered with at move 1",
  ],
  ["a nonce left out", withDice({ nonces: [] }), "tampered with at move"],
  ["another secret", withDice({ secret: "0".repeat(64) }), "does not match the hash"],
  ["no secret", withDice({ secret: undefined }), "doesn't hold the secret"],
  ["an unfinished game", { ...RECORD, entries: [first] }, "the game is unfinished"],
  ["a game on one device", localGame.toRecord(), "it is not an online game"],
  ["other text", "hello", "not a Rattlecup game"],
])("%s fails, with the reason", (_name, content, reason) => {
  expect(verify(content)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(reason),
  });
});
