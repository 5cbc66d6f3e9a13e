import { readFileSync } from "node:fs";
import fc from "fast-check";

/** One family's card, which uses most of the format. */
export const GRANS_RULES = JSON.parse(
  readFileSync(new URL("samples/grans-rules.json", import.meta.url), "utf8"),
);

const amount = fc.integer({ min: 0, max: 60 });
const pattern = fc.oneof(
  fc.constantFrom([1], [2], [3], [4], [2, 2], [3, 2], [2, 1, 1]).map((alike) => ({ alike })),
  fc.integer({ min: 2, max: 5 }).map((run) => ({ run })),
  fc.subarray([1, 2, 3, 4, 5, 6], { minLength: 1, maxLength: 5 }).map((faces) => ({ faces })),
  fc.constant({}),
);
const payment = fc.record(
  {
    points: fc.oneof(amount, fc.constantFrom("sum", "matched")),
    plus: amount,
    orFiveAlike: fc.boolean(),
  },
  { requiredKeys: ["points"] },
);
const box = fc.tuple(pattern, payment).map(([fits, pays]) => ({ ...fits, ...pays }));
const extra = fc.record({
  bonus: fc.constantFrom(0, 7, 100),
  joker: fc.constantFrom("forced", "free", "none"),
});

/** Variants with up to three lower boxes, which the plain solver can do in a moment. */
export const smallVariants = fc
  .record({
    boxes: fc.array(box, { minLength: 1, maxLength: 2 }),
    fiveAlike: fc.option(fc.record({ payment, extra, place: fc.nat(2) }), { freq: 3 }),
    bonus: fc.option(fc.record({ at: fc.integer({ min: 1, max: 105 }), points: amount }), {
      nil: undefined,
    }),
    rolls: fc.integer({ min: 1, max: 5 }),
    inOrder: fc.constantFrom(false, false, true),
  })
  .map(({ boxes, fiveAlike, ...rules }) => {
    const all = fiveAlike
      ? boxes.toSpliced(fiveAlike.place, 0, { alike: [5], ...fiveAlike.payment })
      : boxes;
    const lower = all.map((one, index) => ({ id: `box${index}`, name: `Box ${index}`, ...one }));
    return { name: "Random", lower, extra: fiveAlike?.extra, ...rules };
  });
