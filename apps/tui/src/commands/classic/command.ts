import { type DiceSource, scriptedDice, secureDice, seededDice } from "@rattlecup/engine";
import { Bunco } from "@rattlecup/engine/bunco";
import { type Command, Option } from "commander";
import { oneOf, seedFlag, wholeNumber } from "../../platform/cli/flags.ts";

const PROGRAMS = ["bunco", "yahtzee"] as const;

interface Flags {
  readonly seed?: string;
  readonly dice?: readonly number[];
}

/** `rattlecup classic`: the plain-text programs. */
export function define(command: Command): void {
  command
    .description("play in plain text: a game of Bunco, or one turn of Yahtzee")
    .argument("<game>", PROGRAMS.join(" or "), oneOf(PROGRAMS, "The classic game"))
    .addOption(seedFlag())
    .addOption(
      new Option("--dice <faces>", "the faces in the order rolled, such as 4,1,2")
        .argParser(parseFaces)
        .conflicts("seed"),
    )
    .action(async (game: (typeof PROGRAMS)[number], flags: Flags) => {
      if (game === "bunco") {
        for (const line of new Bunco(sourceOf(flags)).lines()) process.stdout.write(`${line}\n`);
        return;
      }
      const { playYahtzeeTurn } = await import("./yahtzee-turn.ts");
      await playYahtzeeTurn(sourceOf(flags));
    });
}

function parseFaces(text: string): number[] {
  const faces = text.replace(/^[\s,;]+|[\s,;]+$/g, "").split(/\s*[,;]\s*|\s+/);
  return faces.map(wholeNumber(1, 6, "Each face in --dice"));
}

function sourceOf({ seed, dice }: Flags): DiceSource {
  if (dice) return scriptedDice(dice);
  return seed === undefined ? secureDice() : seededDice(seed);
}
