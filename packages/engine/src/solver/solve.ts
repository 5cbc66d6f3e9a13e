import { quote, RattlecupError } from "../errors.ts";
import { assertFields } from "../fields.ts";
import { VARIANTS, type VariantName } from "../yahtzee/built-in.ts";
import { checkVariant, parseVariant } from "../yahtzee/parse-variant.ts";
import { yahtzeeWith } from "../yahtzee/standard-card.ts";
import {
  type BoxId,
  JOKER_RULES,
  type JokerRule,
  type Variant,
  type VariantInput,
} from "../yahtzee/variant.ts";
import { loadKernels, solveWithKernel } from "./kernel.ts";
import { Model } from "./model.ts";
import { solveWithoutKernel } from "./plain.ts";
import { type Solver, solverOf } from "./solver.ts";

/** What {@link solve} takes besides the card. */
export interface SolveOptions {
  /** Called up to a hundred times, with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

const REPORTS = 100;

/**
 * Works out the expected score of every state of Yahtzee under a joker rule, from nothing. It keeps
 * the thread busy meanwhile, so an app with a screen should call it in a worker.
 */
export function solve(rules?: JokerRule, options?: SolveOptions): Promise<Solver>;
/** The same for a variant: a built-in one by its name, or your own. Throws `invalid-setup`. */
export function solve(
  variant: JokerRule | VariantName | VariantInput,
  options?: SolveOptions,
): Promise<Solver<BoxId>>;
export async function solve(
  card: JokerRule | VariantName | VariantInput = "forced",
  options: SolveOptions = {},
): Promise<Solver | Solver<BoxId>> {
  assertFields(options, { onProgress: ["progress"] }, "invalid-setup");
  const variant = variantFor(card);
  // The kernel is compiled in the background while the model is made.
  const [kernels, model] = await Promise.all([loadKernels(), new Model(variant)]);
  const sets = withProgress(model.states.everySet(), options.onProgress);
  const table = kernels
    ? solveWithKernel(kernels.forAverages, model, sets)
    : solveWithoutKernel(model, sets);
  return solverOf({ model, table, kernel: kernels?.forGoals });
}

function variantFor(card: string | VariantInput): Variant {
  const rules = JOKER_RULES.find((one) => one === card);
  if (rules) return yahtzeeWith(rules);
  if (typeof card === "object" || checkVariant(card).ok) return parseVariant(card);
  const names = [...JOKER_RULES, ...Object.keys(VARIANTS)].join(", ");
  throw new RattlecupError(
    "invalid-setup",
    `There are no rules called ${quote(card)}. There are ${names}.`,
  );
}

function* withProgress(
  sets: readonly number[],
  onProgress: SolveOptions["onProgress"],
): Iterable<number> {
  const step = Math.ceil(sets.length / REPORTS);
  for (let done = 0; done < sets.length; done += step) {
    yield* sets.slice(done, done + step);
    onProgress?.(Math.min(1, (done + step) / sets.length));
  }
}
