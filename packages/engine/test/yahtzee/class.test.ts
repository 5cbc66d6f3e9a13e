import { describe, expect, it } from "vitest";
import { scriptedDice, seededDice } from "../../src/index.ts";
import { CATEGORIES, score, Yahtzee } from "../../src/yahtzee/index.ts";
import { faces } from "../helpers.ts";

const showing = (yahtzee) => [1, 2, 3, 4, 5].map((number) => yahtzee.getADie(number));

describe("Yahtzee", () => {
  it("starts rolled, and rolls one die or all", () => {
    const yahtzee = new Yahtzee(scriptedDice(faces("61245 3 11223")));
    expect(yahtzee.getADie(1)).toBe(6);
    expect(yahtzee.rollADie(2)).toBe(3);
    expect(showing(yahtzee)).toEqual(faces("63245"));
    yahtzee.rollAllDice();
    expect(showing(yahtzee)).toEqual(faces("11223"));
  });

  it("does not roll its seeded dice alike", () => {
    expect(new Set(showing(new Yahtzee(seededDice("five")))).size).toBeGreaterThan(1);
  });

  it.each([0, 6, 1.5, "1", undefined])("has no die number %s", (number) => {
    expect(() => new Yahtzee().getADie(number)).toThrow(RangeError);
    expect(() => new Yahtzee().rollADie(number)).toThrow(RangeError);
  });

  it.each(["12345", "23345", "66611", "44441", "55555"])(
    "has a method for each box, for %s",
    (dice) => {
      const yahtzee = new Yahtzee(scriptedDice(faces(dice)));
      const byMethod = CATEGORIES.map((box) =>
        yahtzee[`getScore${box[0].toUpperCase()}${box.slice(1)}`](),
      );
      expect(byMethod).toEqual(CATEGORIES.map((box) => score(faces(dice), box)));
    },
  );

  it("returns its dice and its card as text", () => {
    const yahtzee = new Yahtzee(scriptedDice(faces("61245")));
    const lines = yahtzee.getScoreCard().split("\n");
    expect(yahtzee.showDice().split("\n")).toEqual(lines.slice(0, 5));
    expect([lines.length, lines[3], lines[16]]).toEqual([
      18,
      "| Face | 6 | 1 | 2 | 4 | 5 |",
      "Chance: 18",
    ]);
  });
});
