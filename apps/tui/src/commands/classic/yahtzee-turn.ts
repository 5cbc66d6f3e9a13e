import { printable, quoted } from "@rattlecup/client/text";
import type { DiceSource } from "@rattlecup/engine";
import { DICE_COUNT, ROLLS_PER_TURN, Yahtzee } from "@rattlecup/engine/yahtzee";
import { linesOf, MAX_LINE_LENGTH } from "../../platform/cli/lines.ts";

const QUESTION = "Enter die number(s) to keep (separated by a space): ";
const DIE_NUMBERS = Array.from({ length: DICE_COUNT }, (_, index) => index + 1);

/** Plays one turn of Yahtzee on standard input and output. */
export async function playYahtzeeTurn(source: DiceSource): Promise<void> {
  const yahtzee = new Yahtzee(source);
  const answers = linesOf(process.stdin);
  try {
    print(yahtzee.getScoreCard());
    for (let rolls = 1; rolls < ROLLS_PER_TURN; rolls++) {
      const kept = await askWhatToKeep(answers);
      if (!kept) return;
      for (const die of DIE_NUMBERS) if (!kept.includes(die)) yahtzee.rollADie(die);
      print(yahtzee.getScoreCard());
      if (kept.length === DICE_COUNT) return;
    }
  } finally {
    await answers.return();
  }
}

/** Asks until the answer makes sense. At the end of input there is no answer. */
async function askWhatToKeep(answers: AsyncIterator<string, void>): Promise<number[] | undefined> {
  for (;;) {
    process.stdout.write(QUESTION);
    const answer = await answers.next();
    if (answer.done) {
      print("");
      return undefined;
    }
    // A terminal shows what is typed, but a pipe does not.
    if (!process.stdin.isTTY) print(printable(answer.value.replaceAll("\t", " ")));
    const marks = [...answer.value.replace(/[\s,]/g, "")];
    const fault =
      answer.value.length > MAX_LINE_LENGTH ? "That is too long." : validateAnswer(marks);
    if (!fault) return marks.map(Number);
    print(fault);
  }
}

function validateAnswer(marks: readonly string[]): string | undefined {
  const stray = marks.find((mark) => !DIE_NUMBERS.includes(Number(mark)));
  if (stray) return `The dice are numbered 1 to ${DICE_COUNT}, not ${quoted(stray)}.`;
  // Someone who types "4 4 4" means to keep three fours, but it would keep only die number 4.
  const repeated = marks.find((mark, index) => marks.indexOf(mark) < index);
  return repeated && `Die ${repeated} is named twice: give the dice's numbers, not their faces.`;
}

function print(text: string): void {
  process.stdout.write(`${text}\n`);
}
