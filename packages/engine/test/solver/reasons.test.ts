import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cardTotals, parseVariant, scoringOf } from "../../src/yahtzee/index.ts";
import { allRolls } from "../helpers.ts";
import { GRANS_RULES } from "../variants.ts";
import { built } from "./built.ts";
import { cardWithout } from "./cards.ts";

const { solve } = built("index");
const CARDS_A_VARIANT = 6;
const HANDS_A_CARD = 50;
/** Two boxes that are worth the same can differ by this much in single precision. */
const SAME_POINTS = 1e-4;

/** For each number of dice, every way that they can fall, with its chance. */
const FALLS = [0, 1, 2, 3, 4, 5].map((count) => {
  const falls = new Map();
  for (const faces of allRolls(count)) {
    const key = faces.toSorted().join("");
    falls.set(key, (falls.get(key) ?? 0) + 6 ** -count);
  }
  return [...falls];
});
const facesOf = (text) => [...text].map(Number);

/**
 * Follows a player through every roll of a turn. `choose` gives the option that they take. The result
 * gives, for an option, each box option that the turn can end with and its chance.
 */
function everyEnding(choose) {
  const known = new Map();
  const remembered = (key, find) => known.get(key) ?? known.set(key, find()).get(key);
  const after = (option, rollsLeft) => {
    if ("score" in option) return [{ ...option, chance: 1 }];
    return remembered(`${option.keep} kept ${rollsLeft}`, () => {
      const endings = new Map();
      for (const [fall, chance] of FALLS[5 - option.keep.length]) {
        const dice = [...option.keep, ...facesOf(fall)].sort();
        const next = remembered(`${dice} rolled ${rollsLeft}`, () => choose(dice, rollsLeft - 1));
        for (const ending of after(next, rollsLeft - 1)) {
          const key = `${ending.score} ${ending.points} ${ending.bonus}`;
          endings.set(key, {
            ...ending,
            chance: (endings.get(key)?.chance ?? 0) + chance * ending.chance,
          });
        }
      }
      return [...endings.values()];
    });
  };
  return after;
}

const chanceWhere = (endings, isIt) =>
  endings.filter(isIt).reduce((all, { chance }) => all + chance, 0);
const isResult = (result) => (ending) =>
  result.isExtra
    ? ending.bonus > 0
    : ending.score === result.category && ending.points >= result.points;

/** The figures of an option's reasons that differ from a count of its endings. */
function wrongFigures(option, own, best, worthOf) {
  const { aims = [], drawback } = option;
  const pairs = aims.map((aim) => [aim.chance, chanceWhere(own, isResult(aim))]);
  if (drawback?.type === "risks") {
    pairs.push([
      drawback.chance,
      chanceWhere(own, (ending) => worthOf(ending) < worthOf(best[0]) - SAME_POINTS),
    ]);
  } else if (drawback) {
    const isAsPoor = ({ score, points, bonus }) =>
      score === drawback.category && points + bonus <= drawback.points;
    const isIt = drawback.type === "misses" ? isResult(drawback.result) : isAsPoor;
    const [chance, bestChance] = [own, best].map((endings) => chanceWhere(endings, isIt));
    const isWorse = drawback.type === "misses" ? chance < bestChance : chance > bestChance;
    pairs.push([drawback.chance, chance], [drawback.bestChance, bestChance], [Number(isWorse), 1]);
  }
  return pairs.filter(([stated, counted]) => !(Math.abs(stated - counted) < 1e-9));
}

/** Cards on which so many boxes are open, and the others hold any points that they can. */
function cardsOf(scoring, openCounts) {
  const ids = scoring.boxes.map(({ id }) => id);
  const order = scoring.variant.inOrder
    ? fc.constant(ids)
    : fc.shuffledSubarray(ids, { minLength: ids.length });
  const points = fc.record(
    Object.fromEntries(ids.map((id) => [id, fc.constantFrom(...scoring.possiblePoints(id))])),
  );
  return fc
    .tuple(order, points, openCounts)
    .map(([order, points, open]) =>
      Object.fromEntries(order.slice(0, -open).map((id) => [id, points[id]])),
    );
}

function handsOf({ rolls }, most = rolls - 1) {
  const dice = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 });
  const hand = fc.record({ dice, rollsLeft: fc.integer({ min: 1, max: most }) });
  return fc.array(hand, { minLength: HANDS_A_CARD, maxLength: HANDS_A_CARD });
}

describe.each([["yahtzee"], ["yatzy-in-order"], ["yacht"], [GRANS_RULES]])(
  "in variant %#",
  async (input) => {
    const variant = parseVariant(input);
    const [scoring, solver] = [scoringOf(variant), await solve(variant)];
    const options = { seed: 1, numRuns: CARDS_A_VARIANT, endOnFailure: true };

    test("every figure in a reason is what counting all the rolls gives", () => {
      const cards = cardsOf(scoring, fc.integer({ min: 1, max: scoring.boxes.length }));
      const agree = fc.property(cards, handsOf(variant), (boxes, hands) => {
        const after = everyEnding(
          (dice, rollsLeft) => solver.advise({ dice, rollsLeft, boxes })[0],
        );
        for (const hand of hands) {
          const explained = solver.explain({ ...hand, boxes });
          const best = after(explained[0], hand.rollsLeft);
          const wrong = explained.flatMap((option) =>
            wrongFigures(option, after(option, hand.rollsLeft), best, ({ expected }) => expected),
          );
          const unsafe = explained.filter(
            ({ safe, keep }) =>
              safe &&
              FALLS[5 - keep.length].some(
                ([fall]) => scoring.score([...keep, ...facesOf(fall)], safe) === 0,
              ),
          );
          const unexplained = explained.filter(
            (option) =>
              option.expected < explained[0].expected - 0.05 &&
              !option.drawback &&
              "keep" in option,
          );
          expect([wrong, unsafe, unexplained], JSON.stringify(hand)).toEqual([[], [], []]);
        }
      });
      fc.assert(agree, options);
    });

    test("in the last turn, so are the chances to win and to tie, and the results that can win", () => {
      const cards = cardsOf(scoring, fc.constant(1));
      const agree = fc.property(cards, fc.nat(), handsOf(variant, 1), (boxes, pick, hands) => {
        // The rival ends on a total that this card can make too.
        const [open] = scoring.openBoxes(boxes);
        const possible = scoring.possiblePoints(open);
        const rival = { boxes: { ...boxes, [open]: possible[pick % possible.length] } };
        const leadAfter = ({ points, bonus }) =>
          scoring.totals({ boxes: { ...boxes, [open]: points } }).total +
          bonus -
          scoring.totals(rival).total;
        const after = everyEnding((dice) => solver.advise({ dice, rollsLeft: 0, boxes })[0]);
        const needed = solver.resultsNeeded({ ...hands[0], boxes }, { rivals: [rival] });
        const winners = after({ keep: [] }, 1).filter((ending) => leadAfter(ending) > 0);
        expect(
          winners.filter((ending) => !needed.some((result) => isResult(result)(ending))),
        ).toEqual([]);
        for (const hand of hands.slice(0, 10)) {
          const explained = solver.explain({ ...hand, boxes }, { rivals: [rival] });
          if (!explained[0].isAtStake) continue;
          for (const option of explained) {
            const own = after(option, 1);
            const share = (ending) => (Math.sign(leadAfter(ending)) + 1) / 2;
            expect(wrongFigures(option, own, after(explained[0], 1), share)).toEqual([]);
            expect(option.chanceToWin).toBeCloseTo(
              chanceWhere(own, (ending) => leadAfter(ending) > 0),
              4,
            );
            expect(option.chanceToWinOrTie).toBeCloseTo(
              chanceWhere(own, (ending) => leadAfter(ending) >= 0),
              4,
            );
          }
        }
      });
      fc.assert(agree, options);
    });
  },
);

test("with two turns left, the chances to win and to tie are those of following the coach", async () => {
  const solver = await solve();
  const { boxes } = cardWithout(["ones", "chance"], { sixes: 6 });
  const goal = { rivals: [cardWithout([], { sixes: 6, chance: 23 })] };
  const rivalsTotal = cardTotals(goal.rivals[0]).total;
  const following = (boxes) =>
    everyEnding((dice, rollsLeft) => solver.explain({ dice, rollsLeft, boxes }, goal)[0]);
  const [best] = solver.explain({ dice: [1, 1, 4, 4, 6], rollsLeft: 1, boxes }, goal);
  const totals = following(boxes)(best, 1).flatMap((first) => {
    const card = { ...boxes, [first.score]: first.points };
    return following(card)({ keep: [] }, 3).map(({ score, points, chance }) => ({
      total: cardTotals({ boxes: { ...card, [score]: points } }).total,
      chance: first.chance * chance,
    }));
  });
  expect(best.chanceToWinOrTie - best.chanceToWin).toBeGreaterThan(0.02);
  expect(best.chanceToWin).toBeCloseTo(
    chanceWhere(totals, ({ total }) => total > rivalsTotal),
    4,
  );
  expect(best.chanceToWinOrTie).toBeCloseTo(
    chanceWhere(totals, ({ total }) => total >= rivalsTotal),
    4,
  );
});
