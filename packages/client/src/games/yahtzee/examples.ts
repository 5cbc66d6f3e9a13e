/** A roll that suits each lower box, for the rules in both apps. The engine gives its score. */
export const LOWER_ROLLS = {
  threeOfAKind: [5, 5, 5, 2, 1],
  fourOfAKind: [6, 6, 6, 6, 3],
  fullHouse: [3, 3, 3, 5, 5],
  smallStraight: [1, 2, 3, 3, 4],
  largeStraight: [2, 3, 4, 5, 6],
  chance: [6, 4, 6, 5, 1],
  yahtzee: [4, 4, 4, 4, 4],
} as const;
