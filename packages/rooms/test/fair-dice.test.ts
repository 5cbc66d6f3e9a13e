import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { replayGame } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { accepted } from "./support/api.ts";
import { startServer } from "./support/server.ts";

// The scheme as the engine's docs/fair-dice.md states it, with none of the engine's dice.
const commitmentTo = (secret) => createHash("sha256").update(secret, "hex").digest("hex");
const blockOf = (secret, message) =>
  createHmac("sha256", Buffer.from(secret, "hex")).update(message).digest();

function facesAt(secret, nonces, position, count) {
  const faces = [];
  for (let block = 0; faces.length < count; block++) {
    for (const byte of blockOf(secret, JSON.stringify([nonces, position, block]))) {
      if (byte % 8 < 6) faces.push((byte % 8) + 1);
    }
  }
  return faces.slice(0, count);
}

test("the documented vector is right", () => {
  const page = readFileSync(new URL("../../engine/docs/fair-dice.md", import.meta.url), "utf8");
  const [, secret] = /\| Secret \| `(\w+)`/.exec(page);
  expect(page).toContain(`| Commitment | \`${commitmentTo(secret)}\``);
  const rows = [...page.matchAll(/^\| `(\[\[.*)` \| `(\w+)` \| ([\d ]+) \|$/gm)];
  expect(rows).toHaveLength(3);
  for (const [, message, block, faces] of rows) {
    const [nonces, position] = JSON.parse(message);
    expect(blockOf(secret, message).toString("hex")).toBe(block);
    expect(facesAt(secret, nonces, position, 5).join(" ")).toBe(faces);
  }
});

test.each(["yahtzee", "bunco"])("every roll of %s follows the documented scheme", async (kind) => {
  const room = await (await startServer()).api.lobby(["Ann", "Zoë"], kind);
  accepted(await room.post(0, "start", { nonce: 'a "quoted"\n🎲' }));
  if (kind === "yahtzee") {
    for (const [at, keep] of [[], [4, 1], [0]].entries()) {
      accepted(await room.move(0, at, { type: "roll", keep }));
    }
  }
  const { record, commitment } = await room.playOn();
  const { secret, nonces } = record.dice;
  expect(commitmentTo(secret)).toBe(commitment);

  const games = [...replayGame(record)];
  const rolls = record.entries.flatMap((entry, at) => (entry.faces ? { ...entry, at } : []));
  expect(rolls.length).toBeGreaterThanOrEqual(12);
  for (const { player, move, faces, at } of rolls) {
    const { round, rollsLeft, rolls: rolled } = games[at].state;
    const [roll, count] =
      kind === "bunco" ? [rolled + 1, 3] : [4 - rollsLeft, 5 - move.keep.length];
    expect(faces).toEqual(facesAt(secret, nonces, [player, round, roll], count));
  }
});
