import { readFileSync } from "node:fs";
import { seededDice } from "@rattlecup/engine";
import { parseVariant, scoringOf, VARIANTS } from "@rattlecup/engine/yahtzee";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exportSettings, importSettings } from "../src/backup/transfer-settings.ts";
import { describeHint, hintOf } from "../src/coach/hints.ts";
import { Pad } from "../src/games/scorepad/index.ts";
import { LocalMatch } from "../src/match/local-match.ts";
import { newGame } from "../src/match/new-game.ts";
import { bestBefore, figuresByPlayer, groupsOf, summarize } from "../src/storage/index.ts";
import * as variants from "../src/variants/index.ts";
import { coach } from "./coach/nearby-coach.ts";
import { asSecure } from "./fair-dice.ts";
import { memorySettings } from "./memory-settings.ts";
import { memoryStore } from "./memory-store.ts";

const VERSION_1 = JSON.parse(
  readFileSync(new URL("samples/variants-v1.json", import.meta.url), "utf8"),
);
const GRANS = parseVariant(VERSION_1.variants[0]);
const EVERY = [...Object.values(VARIANTS), GRANS];
const namesIn = (settings) => settings.get(variants.OWN_VARIANTS).variants.map(({ name }) => name);
const change = (fields, id, value) => fields.find((field) => field.id === id).set(value);

describe("the editor", () => {
  test.each(EVERY)("gives back $name if nothing is changed", (variant) => {
    expect(variants.checkDraft(variant)).toEqual({ variant });
  });

  test("changes the bonus for five alike and their joker separately", () => {
    const draft = variants.draftFrom(VARIANTS.yatzy);
    const withBonus = change(variants.ruleFields(draft), "extraBonus", 30);
    const withJoker = change(variants.ruleFields(draft), "joker", "free");
    expect([withBonus, withJoker].map((one) => variants.checkDraft(one).variant.extra)).toEqual([
      { bonus: 30, joker: "none" },
      { bonus: 0, joker: "free" },
    ]);
    expect(
      variants.checkDraft(variants.withBox(withBonus, 8, undefined)).variant.extra,
    ).toBeUndefined();
  });

  test.each([
    [{ name: " " }, "Give these rules a name."],
    [{ lower: [] }, "Add at least one lower box."],
    [{ lower: [{ name: "SIXES", points: 1 }] }, 'Two boxes are called "SIXES".'],
    [
      { lower: [{ name: "Low", faces: [], points: 1 }] },
      '"Low" needs one to five different faces.',
    ],
  ])("says what is missing from %j", (changes, problem) => {
    expect(variants.checkDraft({ ...GRANS, ...changes })).toEqual({ problem });
  });

  test("makes a variant whatever is chosen, and shows what was chosen", () => {
    const names = [
      "7",
      "🎲",
      "ones!",
      "constructor",
      "Extra Yahtzees",
      "İ".repeat(40),
      "幸运",
      "a b",
      "A-B",
    ];
    const step = fc.tuple(fc.nat(12), fc.nat(), fc.nat());
    const edits = fc.property(
      fc.constantFrom(...EVERY),
      fc.array(step, { maxLength: 30 }),
      (start, steps) => {
        let draft = variants.draftFrom(start);
        for (const [target, which, pick] of steps) {
          const box = draft.lower[target];
          const fieldsOf = box ? variants.boxFields : variants.ruleFields;
          const fields = fieldsOf(box ?? draft).filter(({ id }) => id !== "faces");
          const field = fields[which % fields.length];
          const value = {
            text: () => names[pick % names.length],
            number: () => field.min + (pick % (field.max - field.min + 1)),
            choice: () => field.choices[pick % field.choices.length].value,
          }[field.kind]();
          const changed = field.set(value);
          expect(fieldsOf(changed).find(({ id }) => id === field.id)?.value ?? 0).toBe(value);
          draft = box ? variants.withBox(draft, target, changed) : changed;
          if (target === 12 && variants.canAddBox(draft)) draft = variants.withNewBox(draft);
        }
        expect(variants.checkDraft(draft).problem ?? "Two boxes are called").toMatch(
          /^Two boxes are called/,
        );
      },
    );
    fc.assert(edits, { seed: 1, numRuns: 300 });
  });
});

describe("remembered variants", () => {
  test("open from their frozen sample", () => {
    expect(
      variants.variantNamed(memorySettings({ variants: VERSION_1 }).settings, "GRAN'S RULES"),
    ).toEqual(GRANS);
  });

  test("keep both of two cards with one name, and each only once", () => {
    const { settings } = memorySettings();
    const other = { ...GRANS, rolls: 2 };
    for (const variant of [GRANS, other, GRANS, other, VARIANTS.yatzy, { ...other, name: "Yatzy" }])
      variants.rememberVariant(settings, variant);
    expect(namesIn(settings)).toEqual(["Gran's rules", "Gran's rules (2)", "Yatzy (2)"]);
  });

  test("are replaced only by an edit of themselves", () => {
    const { settings } = memorySettings({ variants: VERSION_1 });
    const edited = { ...GRANS, rolls: 2 };
    expect(() => variants.saveVariant(settings, edited)).toThrow("There are already rules called");
    variants.saveVariant(settings, edited, GRANS);
    expect(settings.get(variants.OWN_VARIANTS).variants).toEqual([edited]);
  });

  test("are added from a backup to those on the device", () => {
    const [here, there] = [
      memorySettings().settings,
      memorySettings({ variants: VERSION_1 }).settings,
    ];
    variants.saveVariant(here, { ...GRANS, name: "Ours" });
    const restore = () =>
      importSettings(here, JSON.parse(JSON.stringify(exportSettings(there).values)));
    expect([restore().taken, restore().taken]).toEqual([["your house rules"], []]);
    expect(namesIn(here)).toEqual(["Ours", "Gran's rules"]);
  });
});

describe("sharing", () => {
  const odd = { ...GRANS, name: "A&B #rules= 100% 🎲" };
  const link = variants.linkToVariant(odd, "https://dice.example");

  test.each([
    link,
    `Try this: ${link} tonight`,
    variants.variantFile(odd).text.replaceAll("\n", "\r\n"),
  ])("carries the whole variant in form %#", (text) =>
    expect(variants.readVariant(text)).toEqual(odd),
  );

  test.each([
    [link.slice(0, -9), "This link is cut short or damaged."],
    ["name: Ours", "not valid JSON"],
    ['{"format":"rattlecup"}', "This is a saved game or a backup"],
    ["x".repeat(70_000), "over 64 KB"],
  ])("refuses bad text %#", (text, message) =>
    expect(() => variants.readVariant(text)).toThrow(message),
  );
});

test("each box's example scores, and its words say how", () => {
  for (const variant of EVERY) {
    for (const { id } of scoringOf(variant).boxes)
      expect(variants.exampleFor(variant, id).points).toBeGreaterThan(0);
  }
  expect(GRANS.lower.map(variants.describeBox)).toEqual([
    "Two of one face and two of another: add up those dice, plus 10",
    "Three of one face and two of another, or five alike: 30",
    "Five in a row: 40",
    "Five alike: add up all five dice, plus 50",
  ]);
});

test("a hint speaks of the variant's own boxes and bonus", async () => {
  const position = {
    dice: [6, 6, 6, 6, 5],
    rollsLeft: 0,
    boxes: { fours: 20, fives: 25, threes: 12 },
  };
  const hint = hintOf(await coach.explain(position, GRANS), { position, variant: GRANS });
  expect(describeHint(hint)).toContain(
    "Score 24 in Sixes: best. A sure 24, which earns the bonus of 40.",
  );
});

test("figures are kept apart for each variant, even two with one name", async () => {
  const games = [undefined, "yahtzee", "yacht", GRANS, { ...GRANS, rolls: 1 }].map(
    (variant, index) => {
      const meta = { startedAt: new Date(index).toISOString() };
      let game = newGame(
        "yahtzee",
        { players: ["Ann"], variant },
        { dice: asSecure(seededDice("apart")), meta },
      );
      while (!game.isOver) game = game.after(game.legalMoves().at(-1));
      return game;
    },
  );
  const summaries = games.map((game) => summarize(game));
  const figures = groupsOf(summaries).map((group) => [
    group.title,
    figuresByPlayer(summaries, group)[0],
  ]);
  expect(figures).toMatchObject([
    ["Yahtzee", { games: 2, upperBonus: 0 }],
    ["Yacht", { games: 1, upperBonus: undefined }],
    ["Gran's rules", { games: 1 }],
    ["Gran's rules, version 2", { games: 1 }],
  ]);
  const store = { list: async () => ({ summaries }) };
  const bests = await Promise.all(games.map((game) => bestBefore(store, game, "Ann")));
  expect(bests.map((best) => best !== undefined)).toEqual([false, true, false, false, false]);
});

test("a score pad says why a box can't be filled yet, and calls five alike by a word that fits", () => {
  const padFor = (variant) => {
    const game = newGame("scorepad", { players: ["Ann"], variant });
    return new Pad(new LocalMatch({ game, store: memoryStore(), coach }));
  };
  const [inOrder, grans] = [padFor("yatzy-in-order"), padFor(GRANS)];
  inOrder.pickBox("sixes", 0);
  grans.startExtra();
  expect([inOrder, grans].map((pad) => pad.getDraft().refusal)).toEqual([
    "The boxes are filled in order, and Ones is next.",
    "The first five of a kind goes in the five of a kind box. Any after that are extra.",
  ]);
});
