/** The longest answer that is kept. The rest of a longer line is read and dropped. */
export const MAX_LINE_LENGTH = 1000;

/** The lines of a stream. Unlike `node:readline`, it keeps memory flat if a line never ends. */
export async function* linesOf(input: NodeJS.ReadableStream): AsyncGenerator<string, void> {
  for await (const lines of arrivingLines(input, MAX_LINE_LENGTH)) yield* lines;
}

/** The lines of a stream, as many at a time as have arrived. One that is too long is cut just past `maxLength`. */
export async function* arrivingLines(
  input: NodeJS.ReadableStream,
  maxLength: number,
): AsyncGenerator<string[], void> {
  let unfinished = "";
  let isAfterReturn = false;
  for await (const chunk of input.setEncoding("utf8")) {
    // A chunk can end between the two halves of a CRLF.
    const text: string = isAfterReturn ? `${chunk}`.replace(/^\n/, "") : `${chunk}`;
    isAfterReturn = text.endsWith("\r");
    const lines = `${unfinished}${text}`
      .replace(/^\ufeff/, "")
      .split(/\r\n?|\n/)
      .map((line) => line.slice(0, maxLength + 1));
    unfinished = lines.pop() ?? "";
    yield lines;
  }
  if (unfinished !== "") yield [unfinished];
}
