import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  fairDice,
  loadGame,
  MAX_RECORD_SIZE,
  replayGame,
  restoreGame,
  saveGame,
  scriptedDice,
  secureDice,
  seededDice,
  startGame,
} from "../../src/index.ts";
import { faultOf, playOut, yahtzeeAfter } from "../helpers.ts";

const ROLL = { type: "roll", keep: [] };
const GAME = yahtzeeAfter(["12345 chance", "66611"]);
const SAVED = saveGame(GAME);

function edited(edit, text = SAVED) {
  const record = JSON.parse(text);
  edit(record);
  return JSON.stringify(record);
}

describe("version 1 samples", () => {
  it.each([
    ["yahtzee", "Pip 55, Zoë 44"],
    ["yahtzee-online", "Ann 40, Bo 17"],
    ["bunco", "Ann 25, Pip 12"],
    ["scorepad", "Ann 558"],
  ])("%s opens whole", (name, totals) => {
    const text = readFileSync(new URL(`../samples/v1-${name}.json`, import.meta.url), "utf8");
    const game = loadGame(text);
    expect(game.winners()).not.toEqual([]);
    expect(
      game
        .standings()
        .map(({ name, total }) => `${name} ${total}`)
        .join(", "),
    ).toBe(totals);
    expect(game.entries()).toEqual(JSON.parse(text).entries);
  });
});

describe("loading", () => {
  it.each([
    ["a byte order mark", `\ufeff${SAVED}`],
    ["indents and CRLF", JSON.stringify(JSON.parse(SAVED), null, 2).replaceAll("\n", "\r\n")],
    [
      "its keys reordered",
      JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(SAVED)).reverse())),
    ],
    ["no checksum", JSON.stringify(GAME.toRecord())],
  ])("reads a file with %s", (_change, text) => {
    expect(saveGame(loadGame(text))).toBe(SAVED);
  });

  it.each([
    ["an empty file", "", "not-a-game", "This is not a Rattlecup game."],
    ["other JSON", '{"name":"x"}', "not-a-game", "This is not a Rattlecup game."],
    ["a backup", `{"format":"rattlecup-backup"}\n${SAVED}`, "not-a-game", "backup of many games"],
    ["half a file", SAVED.slice(0, 150), "damaged", "It may have been cut short."],
    [
      "a newer format",
      edited((r) => Object.assign(r, { version: 4, extra: 1 })),
      "too-new",
      "version 4",
    ],
    ["a newer kind", edited((r) => Object.assign(r, { kind: "farkle" })), "too-new", '"farkle"'],
    ["no players", edited((r) => r.config.players.pop()), "damaged", "1 to 8 players"],
    ["an escape in a name", edited((r) => r.config.players.push("\u001b[2J")), "damaged", '"�[2J"'],
    ["a broken entry", edited((r) => r.entries.push(null)), "damaged", "at move 4."],
    [
      "deep nesting",
      SAVED.replace("[]", `${"[".repeat(1e5)}${"]".repeat(1e5)}`),
      "damaged",
      "at move 1.",
    ],
    [
      "a face of 7",
      edited((r) => r.entries[0].faces.fill(7)),
      "tampered",
      "at move 1. A die shows 1 to 6, not 7.",
    ],
    [
      "an illegal move",
      edited((r) => r.entries.push(r.entries[1])),
      "tampered",
      "at move 4. Chance is already filled.",
    ],
    [
      "dice on a score",
      edited((r) => Object.assign(r.entries[1], { faces: [1] })),
      "tampered",
      "rolls no dice",
    ],
    [
      "an undone roll",
      edited((r) => r.entries.push({ move: { type: "undo", entry: 2 } })),
      "tampered",
      "can't be taken back",
    ],
    [
      "better dice",
      edited((r) => r.entries[2].faces.fill(6)),
      "tampered",
      "changed after it was saved",
    ],
    ["a dropped move", edited((r) => r.entries.pop()), "tampered", "changed after it was saved"],
    [
      "too many moves",
      edited((r) => Object.assign(r, { entries: Array(100_001).fill(0) })),
      "too-large",
      "100000 moves",
    ],
    ["nested brackets", "[".repeat(MAX_RECORD_SIZE), "too-large", "2000000 lists and fields"],
    ["a flood of objects", `[${"{},".repeat(3e6)}{}]`, "too-large", "2000000 lists and fields"],
    ["too many bytes", " ".repeat(MAX_RECORD_SIZE + 1), "too-large", "32 MB"],
  ])("names %s", (_fault, text, code, words) => {
    expect(faultOf(() => loadGame(text))).toEqual({
      code,
      message: expect.stringContaining(words),
    });
  });

  it("yields the moves before a fault", () => {
    const lengths = [];
    const replay = replayGame(JSON.parse(edited((r) => r.entries[2].faces.pop())));
    faultOf(() => {
      for (const game of replay) lengths.push(game.length);
    });
    expect(lengths).toEqual([0, 1, 2]);
  });

  it("carries seeded dice on, so that a reload can't redraw them", () => {
    const game = startGame("yahtzee", { players: ["Ann"] }, { dice: seededDice("on") }).after(ROLL);
    expect(loadGame(saveGame(game)).after(ROLL).state).toEqual(game.after(ROLL).state);
  });

  it("holds 100,000 entries, and refuses one more", () => {
    const entries = Array(100_000).fill({ move: { type: "hint" } });
    expect(restoreGame({ ...GAME.header, entries }).play(ROLL).refusal.code).toBe("record-full");
  });
});

describe("a game that was not written by saveGame", () => {
  it.each([
    () => loadGame(JSON.stringify(GAME)),
    () => loadGame(GAME),
    () => restoreGame(GAME),
    () => [...replayGame(GAME)],
  ])("is refused with a pointer to it: %s", (call) => {
    expect(faultOf(call)).toEqual({
      code: "not-a-game",
      message: expect.stringContaining("saveGame(game)"),
    });
  });
});

describe("dice for a loaded game", () => {
  const savedWith = (dice) =>
    saveGame(startGame("yahtzee", { players: ["Ann"] }, { dice }).after(ROLL));
  const custom = { origin: { kind: "custom" }, roll: (_, count) => Array(count).fill(2) };
  const script = () => ({ dice: scriptedDice([6, 5, 4, 3, 1]) });

  it.each([
    ["loadGame", () => loadGame(SAVED, script())],
    ["restoreGame", () => restoreGame(JSON.parse(SAVED), script())],
    ["replayGame", () => [...replayGame(JSON.parse(SAVED), script())].at(-1)],
  ])("roll what comes next, and nothing before, with %s", (_name, open) => {
    expect(saveGame(open())).toBe(SAVED);
    expect(open().after(ROLL).state.dice).toEqual([6, 5, 4, 3, 1]);
  });

  it.each([
    ["scripted", scriptedDice([1, 1, 1, 1, 1]), "scripted"],
    ["custom", custom, "custom"],
    ["secure", secureDice(), "custom"],
  ])(
    "may be seeded after %s dice, and the record claims no more than is true",
    (_, first, kind) => {
      const game = loadGame(savedWith(first), { dice: seededDice("later") }).after(ROLL);
      expect(game.state.dice).toEqual(seededDice("later").roll([0, 1, 2], 5));
      expect(loadGame(saveGame(game)).header.dice).toEqual({ kind });
    },
  );

  it("leave a secure record secure if they are secure", () => {
    expect(loadGame(savedWith(secureDice()), { dice: secureDice() }).header.dice.kind).toBe(
      "secure",
    );
  });

  it("are unpredictable if none are given", () => {
    const text = savedWith(custom);
    const rolls = Array.from({ length: 20 }, () => loadGame(text).after(ROLL).state.dice.join());
    expect(new Set(rolls).size).toBeGreaterThan(10);
    expect(saveGame(loadGame(text))).toBe(text);
  });

  it("never replace seeded or fair dice", () => {
    const seeded = savedWith(seededDice("own"));
    expect(saveGame(loadGame(seeded, script()).after(ROLL))).toBe(
      saveGame(loadGame(seeded).after(ROLL)),
    );
    const fair = savedWith(fairDice("5e".repeat(32)));
    expect(loadGame(fair, script()).play(ROLL).refusal.code).toBe("no-dice");
  });

  it("must be a source", () => {
    expect(faultOf(() => loadGame(SAVED, { dice: [1, 2] })).code).toBe("invalid-dice");
  });
});

describe("an online game", () => {
  const secret = "5e".repeat(32);
  const start = startGame("yahtzee", { players: ["Ann"] }, { dice: fairDice(secret, ["n"]) });
  const playing = start.after(ROLL).after({ type: "score", category: "chance" });
  const finished = playOut(playing);

  it("keeps its secret until it is over", () => {
    expect(saveGame(playing) + JSON.stringify([playing, playing.header])).not.toContain(secret);
    expect(finished.header.dice.secret).toBe(secret);
  });

  it("has no undo and no hints", () => {
    expect([playing.undo().refusal.code, playing.noteHint().refusal.code]).toEqual([
      "not-online",
      "not-online",
    ]);
  });

  it("can be followed without the secret, but not rolled", () => {
    const follower = restoreGame(start.toRecord());
    expect(follower.play(ROLL).refusal.code).toBe("no-dice");
    const followed = finished.entries().reduce((game, entry) => game.append(entry).game, follower);
    expect(followed.state).toEqual(finished.state);
  });

  it.each([
    ["face", (r) => r.entries[2].faces.fill(6), "at move 3. The dice show 6 6 6 6 6, but"],
    ["nonce", (r) => r.dice.nonces.push("late"), "at move 1."],
    [
      "secret",
      (r) => Object.assign(r.dice, { secret: "00".repeat(32) }),
      "does not match the hash",
    ],
  ])("shows up a changed %s, even with no checksum", (_part, edit, words) => {
    const text = edited(edit, JSON.stringify(finished.toRecord()));
    expect(faultOf(() => loadGame(text))).toEqual({
      code: "tampered",
      message: expect.stringContaining(words),
    });
  });
});
