import { describeAdvice, tenths } from "@rattlecup/client/coach";
import { boxName } from "@rattlecup/client/variants";
import type { Comparison, Losses } from "@rattlecup/engine/solver";
import type { BoxId, Card, Variant } from "@rattlecup/engine/yahtzee";
import type { VariantFlags } from "../../platform/cli/variant-flags.ts";
import { columns } from "../../platform/terminal/columns.ts";
import { adviseCommand } from "./advise-command.ts";
import { barOf, describeGames, wrapped } from "./simulation.ts";

const KEEPS = ["First", "Second", "Third", "Fourth"];
const BOXES_SHOWN = 3;
const POSITIONS_SHOWN = 3;

/** Who was compared, and on what. */
interface Context {
  readonly names: readonly [string, string];
  readonly variant: Variant;
  readonly card: Card<BoxId>;
  readonly flags: VariantFlags;
}

/** A comparison for people. The means and the verdict come last, where they stay on the screen. */
export function comparisonLines(comparison: Comparison<BoxId>, context: Context): string[] {
  const { games, difference, interval, losses } = comparison;
  const [a, b] = context.names;
  const title = `${describeGames(context)}: ${games.toLocaleString("en")} games on the same dice`;
  return [
    ...wrapped(title),
    ...mistakeLines(a, losses[0], context),
    ...mistakeLines(b, losses[1], context),
    "",
    ...lossLines(comparison, context),
    "",
    ...meanLines(comparison, context),
    "",
    ...wrapped(`Difference, ${a} minus ${b}: ${hundredths(difference)} points a game`),
    `95% interval: ${interval.map(hundredths).join(" to ")}`,
    ...wrapped(verdictOn(comparison, context)),
  ];
}

function meanLines({ means, par }: Comparison<BoxId>, { names }: Context): string[] {
  const most = Math.max(...means, par, 1);
  const row = (name: string, mean: number): string[] => [
    name,
    hundredths(mean),
    barOf(mean / most),
  ];
  const rows = [row(names[0], means[0]), row(names[1], means[1]), row("Perfect play", par)];
  return columns([["", "Mean"], ...rows], "lrl");
}

function verdictOn({ interval: [low, high] }: Comparison<BoxId>, { names }: Context): string {
  if (low > 0) return `The better bot is ${names[0]}.`;
  if (high < 0) return `The better bot is ${names[1]}.`;
  return low === high
    ? "They had the same total in every game."
    : "The interval includes 0, so these games don't show which bot is better.";
}

function lossLines({ losses }: Comparison<BoxId>, { names }: Context): string[] {
  const row = (title: string, pick: (one: Losses<BoxId>) => number): string[] => [
    `  ${title}`,
    ...losses.map((one) => hundredths(pick(one))),
  ];
  return columns(
    [
      ["Points lost in an average game", ...names],
      ...losses[0].keeps.map((_, at) => row(`${KEEPS[at]} keep`, ({ keeps }) => keeps[at] ?? 0)),
      row("Choice of box", ({ box }) => box),
      row("In all", ({ total }) => total),
    ],
    "lrr",
  );
}

function mistakeLines(name: string, losses: Losses<BoxId>, { variant, flags }: Context): string[] {
  if (losses.costliest.length === 0) return ["", `Every move by ${name} was perfect.`];
  const boxes = Object.entries(losses.boxes)
    .map(([id, lost = 0]) => ({ id, lost }))
    .sort((a, b) => b.lost - a.lost)
    .slice(0, BOXES_SHOWN)
    .map(({ id, lost }) => [`  ${boxName(variant, id)}`, hundredths(lost)]);
  return [
    "",
    `The costliest moves by ${name}`,
    ...losses.costliest.slice(0, POSITIONS_SHOWN).flatMap(({ position, chosen, best, lost }) => {
      const [played, better] = [chosen, best].map((move) => describeAdvice(move, variant));
      return [
        ...wrapped(`${played}: ${tenths(lost)} points lost. Best: ${better}.`, "  "),
        `    ${adviseCommand(position, variant, flags)}`,
      ];
    }),
    ...(boxes.length > 0
      ? ["", `The worst boxes of ${name}, by points lost in an average game`]
      : []),
    ...columns(boxes, "lr"),
  ];
}

function hundredths(points: number): string {
  return Math.abs(points) < 0.005 ? "0.00" : points.toFixed(2).replace("-", "−");
}
