import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadGame, saveGame, seededDice, startGame } from "../../src/index.ts";
import { parseVariant, scoringOf, VARIANTS, variantKey } from "../../src/yahtzee/index.ts";
import { faces, faultOf, playOut, yahtzeeAfter } from "../helpers.ts";
import { GRANS_RULES, smallVariants } from "../variants.ts";

const withBox = (box, rest) => ({
  name: "Ours",
  lower: [{ id: "pair", name: "Pair", points: 5, ...box }],
  ...rest,
});

test.each([
  ["yatzy", "33556", "onePair", 10],
  ["yatzy", "33556", "twoPairs", 16],
  ["yatzy", "33336", "twoPairs", 0],
  ["yatzy", "44456", "threeOfAKind", 12],
  ["yatzy", "12345", "smallStraight", 15],
  ["yatzy", "23456", "smallStraight", 0],
  ["yatzy", "55555", "fullHouse", 0],
  ["yacht", "33333", "fourOfAKind", 12],
  ["yacht-dice", "23456", "smallStraight", 15],
  [GRANS_RULES, "66661", "twoPairs", 0],
  [GRANS_RULES, "66551", "twoPairs", 32],
  [GRANS_RULES, "22222", "fullHouse", 30],
  [GRANS_RULES, "22222", "big", 60],
  [withBox({ run: 3, points: "matched" }), "12345", "pair", 12],
  [withBox({ alike: [2, 2], orFiveAlike: true, points: "matched" }), "44444", "pair", 20],
])("case %#: %s scores %s in %s", (variant, dice, box, points) => {
  expect(scoringOf(parseVariant(variant)).score(faces(dice), box)).toBe(points);
});

describe("a game of a variant", () => {
  test("has its rolls", () => {
    expect(yahtzeeAfter(["12345"], { variant: GRANS_RULES }).state.rollsLeft).toBe(3);
  });

  test("in order takes only the next box", () => {
    const game = yahtzeeAfter(["11234 ones", "66666"], { variant: "yatzy-in-order" });
    expect(game.state.options).toEqual([{ category: "twos", points: 0, bonus: 0 }]);
    expect(game.play({ type: "score", category: "yatzy" }).refusal).toEqual({
      code: "out-of-order",
      message: "The boxes are filled in order, and Twos is next.",
    });
  });

  test("gives a joker fixed points only, with its own bonus", () => {
    const { options } = yahtzeeAfter(["22222 big", "12234 twos", "22222"], {
      variant: GRANS_RULES,
    }).state;
    expect(options.slice(-3)).toEqual([
      { category: "twoPairs", points: 0, bonus: 50 },
      { category: "fullHouse", points: 30, bonus: 50 },
      { category: "straight", points: 40, bonus: 50 },
    ]);
  });

  test("takes `rules` in place of its `extra`, if it has one", () => {
    const extraOf = (variant, rules) =>
      startGame("yahtzee", { players: ["Ann"], variant, rules }).state.variant.extra;
    expect(extraOf(GRANS_RULES, "forced")).toEqual({ bonus: 100, joker: "forced" });
    expect([extraOf(GRANS_RULES, "none"), extraOf("yatzy", "free")]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("is saved with the whole variant, and opens the same", () => {
    const saves = fc.property(
      smallVariants,
      fc.array(fc.nat(), { minLength: 3 }),
      (variant, picks) => {
        const game = playOut(
          startGame("yahtzee", { players: ["Ann"], variant }, { dice: seededDice("saved") }),
          picks,
        );
        const loaded = loadGame(saveGame(game));
        expect(variantKey(loaded.state.variant)).toBe(variantKey(game.state.variant));
        expect(loaded.standings()).toEqual(game.standings());
      },
    );
    fc.assert(saves, { seed: 1, numRuns: 30 });
  });

  test("opens from its frozen sample", () => {
    const text = readFileSync(new URL("../samples/v3-variant.json", import.meta.url), "utf8");
    const game = loadGame(text);
    expect([game.state.variant.name, game.standings()[0].total]).toEqual(["Gran's rules", 140]);
    expect(saveGame(game)).toBe(text);
  });

  test("on a score pad takes that card's points, and no others", () => {
    const pad = startGame("scorepad", { players: ["Ann"], variant: "yatzy" });
    const enter = (points) => pad.play({ type: "points", category: "smallStraight", points });
    expect([enter(15).ok, enter(30).refusal.code]).toEqual([true, "impossible-points"]);
  });
});

test("a built-in variant is found by either of its names, and checking it changes nothing", () => {
  expect(parseVariant("Yacht Dice")).toBe(VARIANTS["yacht-dice"]);
  for (const variant of Object.values(VARIANTS))
    expect(parseVariant(structuredClone(variant))).toEqual(variant);
});

test.each([
  ["yams", /^There is no variant called "yams"\. There are yahtzee, /],
  [
    withBox({ alike: [3, 3] }),
    /^Lower box 1 \("Pair", "pair"\) has a mistake\. The field "alike" must/,
  ],
  [withBox({ points: 1001 }), /"Pair".*The field "points" must be/],
  [withBox({ points: undefined }), /"Pair".*"points"/],
  [withBox({ run: 4, faces: [1] }), /"Pair".*only one of the fields/],
  [withBox({ faces: [1, 1] }), /"Pair".*"faces"/],
  [withBox({ pionts: 3 }), /"Pair".*"pionts"/],
  [withBox({ id: "Ones" }), /"id" is "Ones", which another box has too/],
  [withBox({ id: "__proto__" }), /"id" can't be "__proto__"/],
  [withBox({ name: "\u001b[2J" }), /"�\[2J".*"name" must be one line/],
  [withBox({}, { rolls: 6 }), /"rolls"/],
  [withBox({}, { bonus: { at: 106, points: 1 } }), /"bonus.at"/],
  [withBox({}, { bonus: { at: 63 } }), /"bonus" must have just "at" and "points"/],
  [withBox({}, { extra: 100 }), /"extra" can have only "bonus" and "joker"/],
  [withBox({}, { extra: { bonus: 1 } }), /"extra" needs exactly one box/],
  [withBox({}, { lower: [] }), /"lower" must be a list of 1 to 10/],
])("bad variant %# is refused with its box and field", (variant, message) => {
  expect(faultOf(() => parseVariant(variant))).toEqual({
    code: "invalid-setup",
    message: expect.stringMatching(message),
  });
  expect(faultOf(() => startGame("yahtzee", { players: ["Ann"], variant })).message).toMatch(
    message,
  );
});
