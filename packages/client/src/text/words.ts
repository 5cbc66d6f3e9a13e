/** A count with its noun: "1 point", "2 points". */
export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** A count of dice in words. */
export function diceInWords(count: number): string {
  return ["no", "one", "two", "three", "four", "five"][count] ?? String(count);
}

/** Words joined as in a sentence: "Ann, Bo and Cy". */
export function listOf(words: readonly (string | number)[]): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} and ${words.at(-1)}`;
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
