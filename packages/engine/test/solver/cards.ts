const USUAL = {
  ...{ ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18 },
  ...{ threeOfAKind: 20, fourOfAKind: 20, fullHouse: 25, smallStraight: 30, largeStraight: 40 },
  ...{ chance: 20, yahtzee: 0 },
};

/** A card with ordinary scores in every box but the open ones. With none open, it totals 253. */
export function cardWithout(open, changes = {}) {
  const filled = Object.entries({ ...USUAL, ...changes }).filter(([box]) => !open.includes(box));
  return { boxes: Object.fromEntries(filled) };
}
