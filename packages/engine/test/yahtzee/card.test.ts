import { describe, expect, it } from "vitest";
import { CATEGORIES, CATEGORY_NAMES, cardTotals, parseCategory } from "../../src/yahtzee/index.ts";
import { faultOf } from "../helpers.ts";

describe("cardTotals", () => {
  it("takes a card without extra Yahtzees", () => {
    expect(cardTotals({ boxes: { ones: 3, chance: 20 } })).toMatchObject({
      yahtzeeBonus: 0,
      total: 23,
    });
  });

  it.each([
    undefined,
    { ones: 3 },
    { boxes: { ones: "3" } },
    { boxes: {}, yahtzeeBonus: Number.NaN },
  ])("refuses %j", (card) => {
    expect(faultOf(() => cardTotals(card))).toEqual({
      code: "invalid-position",
      message: expect.stringContaining("Expected a card, such as { boxes: { ones: 3 } }."),
    });
  });
});

describe("parseCategory", () => {
  it.each(CATEGORIES)("reads %s as a program and as a card write it", (box) => {
    const texts = [box, box.toUpperCase(), CATEGORY_NAMES[box]];
    expect(texts.map(parseCategory)).toEqual([box, box, box]);
  });

  it.each([
    [" full_house ", "fullHouse"],
    ["3 of a kind", "threeOfAKind"],
    ["Aces", "ones"],
    ["6's", "sixes"],
    ["Sm. straight", "smallStraight"],
    ["４Ｋ", "fourOfAKind"],
  ])("reads %j as %s", (text, box) => {
    expect(parseCategory(text)).toBe(box);
  });

  it.each([
    ["pair", '"pair"'],
    ["", '""'],
    ["constructor", '"constructor"'],
    [undefined, "undefined"],
  ])("refuses %j, and lists the boxes", (text, quoted) => {
    expect(faultOf(() => parseCategory(text))).toEqual({
      code: "invalid-category",
      message: `There is no box called ${quoted}. The boxes are ${CATEGORIES.join(", ")}.`,
    });
  });
});
