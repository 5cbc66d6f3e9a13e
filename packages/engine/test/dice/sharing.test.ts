import { describe, expect, it } from "vitest";
import { Bunco, Die, scriptedDice, seededDice, Yahtzee } from "../../src/index.ts";
import { range } from "../../src/lists.ts";

const rolls = (die) =>
  range(12)
    .map(() => die.roll())
    .join("");
const showing = (yahtzee) =>
  range(5)
    .map((index) => yahtzee.getADie(index + 1))
    .join("");

describe("dice that share a source", () => {
  it("leave the first of them with the faces that it has always had", () => {
    const source = seededDice("shared");
    const [yahtzee, die] = [new Yahtzee(source), new Die(6, source)];
    rolls(new Die(6, source));
    expect([rolls(die), showing(yahtzee)]).toEqual(["631431543625", "32656"]);
    expect(new Bunco(seededDice("shared")).play()[2]).toBe("You rolled a 3 and a 2 and a 6");
  });

  it("roll differently from each other, and the same in every run", () => {
    const run = () => {
      const source = seededDice("shared");
      return [
        ...range(5).map(() => rolls(new Die(6, source))),
        ...range(3).map(() => showing(new Yahtzee(source))),
        ...range(3).map(() => new Bunco(source).play().join()),
      ];
    };
    expect(new Set(run()).size).toBe(11);
    expect(run()).toEqual(run());
  });

  it("never ask for the same position, whatever their kinds", () => {
    const asked = [];
    const seeded = seededDice("mixed");
    const roll = (position, count) => {
      asked.push(position.join());
      return seeded.roll(position, count);
    };
    const source = { origin: { kind: "custom" }, roll };
    for (const _ of range(3)) {
      rolls(new Die(6, source));
      new Bunco(source).play();
      new Yahtzee(source).rollAllDice();
    }
    expect(asked.length).toBeGreaterThan(100);
    expect(new Set(asked).size).toBe(asked.length);
  });

  it("take scripted faces in the order rolled", () => {
    const source = scriptedDice([1, 2, 3]);
    const [first, second] = [new Die(6, source), new Die(6, source)];
    expect([second.roll(), first.roll(), second.roll()]).toEqual([1, 2, 3]);
  });
});
