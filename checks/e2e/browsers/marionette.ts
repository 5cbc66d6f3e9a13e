import { once } from "node:events";
import { connect } from "node:net";

type Result = { readonly value?: unknown } | null;
type Reply = [
  type: 1,
  id: number,
  error: { error: string; message: string } | null,
  result: Result,
];

/**
 * Talks to the WebDriver server inside Firefox, since Debian has no geckodriver to put in front of
 * it. Each message is its length in bytes, a colon and JSON. Send one command at a time.
 */
export async function connectMarionette(
  port: number,
): Promise<(command: string, parameters: object) => Promise<Result>> {
  const socket = connect({ host: "127.0.0.1", port, noDelay: true });
  await once(socket, "connect");
  // A failure reaches whoever is reading. One after the last command is only Firefox ending.
  socket.on("error", () => undefined);
  const chunks: AsyncIterator<Buffer> = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);

  const read = async (): Promise<unknown> => {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + Number.parseInt(unread.toString("latin1", 0, start), 10);
      if (unread.length >= end) {
        const message = unread.toString("utf8", start, end);
        unread = unread.subarray(end);
        return JSON.parse(message);
      }
      const { done, value } = await chunks.next();
      if (done) throw new Error("Firefox has closed.");
      unread = Buffer.concat([unread, value]);
    }
  };

  // Firefox greets first.
  await read();
  let id = 0;
  return async (command, parameters) => {
    const message = JSON.stringify([0, ++id, command, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await read()) as Reply;
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result;
  };
}
