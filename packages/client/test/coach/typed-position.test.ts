import { VARIANTS } from "@rattlecup/engine/yahtzee";
import { expect, test } from "vitest";
import { cardText, parseCard, parseDice, readCard } from "../../src/coach/typed-position.ts";

const boxesIn = (text) => parseCard(text, VARIANTS.yahtzee).boxes;
const CARD = { ones: 3, threeOfAKind: 0, fullHouse: 25 };

test.each(["11666", "1 1 6 6 6", " 1,1, 6;6,6\r\n", "[1,1,6,6,6]", "⚀⚀⚅⚅⚅", "１１６６６"])(
  "the dice %j",
  (text) => expect(parseDice(text)).toEqual([1, 1, 6, 6, 6]),
);

test.each([
  cardText({ boxes: CARD }, VARIANTS.yahtzee),
  "ONES=3, threeofakind=0, FullHouse=25,",
  "Ones: 3; Three of a Kind: 0; Full House: 25",
  "ones = 3 three-of-a-kind = 0 full_house = 25",
  "\ufeffAces 3\r\n\r\n3 of a kind\t0\r\nfull house 25\r\n",
  "1s=3,3k=0,fh=25",
])("the card %j", (text) => expect(boxesIn(text)).toEqual(CARD));

test("no text is an empty card", () => expect(boxesIn(" ")).toEqual({}));

test.each([
  [parseDice, "11667", 'A die shows 1 to 6, not "7".'],
  [parseDice, "1.1666", 'A die shows 1 to 6, not ".".'],
  [parseDice, "1".repeat(3000), "too long"],
  [boxesIn, "ones", 'as in ones=3, not "ones".'],
  [boxesIn, "ones=", 'as in ones=3, not "ones=".'],
  [boxesIn, "ones=2.5", 'as in ones=3, not "ones=2.5".'],
  [boxesIn, "ones=3,Aces=3", "Ones is on the card twice."],
  [boxesIn, "__proto__=1", 'There is no box called "__proto__". The boxes are ones, twos,'],
  [boxesIn, "\x1b[2J=1", 'There is no box called "�[2J".'],
  [boxesIn, "ones=5,extraYahtzees=1", "only once Yahtzee holds points."],
  [boxesIn, "ones=5,yahtzee=50,extraYahtzees=2", "up to 1 of them, not 2."],
  [(text) => parseCard(text, VARIANTS.yatzy), "extraYahtzees=1", "no bonus for extra Yahtzees."],
])("refusal %#", (parse, text, message) => expect(() => parse(text)).toThrow(message));

test("reading a card leniently keeps every entry that makes sense", () => {
  const { card, problems } = readCard("ones=3,chance=22.,sevens=7,fh=25", VARIANTS.yahtzee);
  expect(card.boxes).toEqual({ ones: 3, fullHouse: 25 });
  expect(problems.map(String).join()).toMatch(/"chance=22\.".*"sevens"/);
});

test("extra Yahtzees are counted, and written back", () => {
  const card = parseCard("Extra Yahtzees: 2, ones=5, twos=10, yahtzee=50", VARIANTS.yahtzee);
  expect(card.yahtzeeBonus).toBe(200);
  expect(cardText(card, VARIANTS.yahtzee)).toBe("ones=5,twos=10,yahtzee=50,extraYahtzees=2");
});
