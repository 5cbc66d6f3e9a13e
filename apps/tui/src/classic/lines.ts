/** The longest answer that is kept. The rest of a longer line is read and dropped. */
export const MAX_LINE_LENGTH = 1000;

/** The lines of a stream. Unlike `node:readline`, it keeps memory flat if a line never ends. */
export async function* linesOf(input: NodeJS.ReadableStream): AsyncGenerator<string, void> {
  let unfinished = "";
  for await (const chunk of input.setEncoding("utf8")) {
    const lines = `${unfinished}${chunk}`
      .split("\n")
      .map((line) => line.slice(0, MAX_LINE_LENGTH + 1));
    unfinished = lines.pop() ?? "";
    yield* lines.map(tidy);
  }
  if (unfinished !== "") yield tidy(unfinished);
}

function tidy(line: string): string {
  return line.replace(/^\ufeff|\r$/g, "");
}
