import { execFile } from "node:child_process";
import { createRoom, joinRoom, RoomClient } from "@rattlecup/client/online";
import { expect, onTestFinished } from "vitest";
import { COMMAND, scratchFolder } from "../support/command.ts";
import { startSite } from "./site.ts";

/** Someone at another device, who needs no screen. */
export async function friendWith(ticket) {
  const client = new RoomClient({ ...ticket, ticket });
  const hangUp = client.connect();
  onTestFinished(hangUp);
  await expect.poll(() => client.getView().me).toBeDefined();
  const game = () => client.getView().room.game;
  return Object.assign(client, {
    hangUp,
    game,
    /** Plays to the end of this turn. */
    async playTurn() {
      await expect.poll(() => client.getView().isMyTurn || game()?.isOver).toBe(true);
      while (client.getView().isMyTurn) await client.move(game().legalMoves().at(-1));
    },
  });
}

export const friendIn = async (address, name: string) => friendWith(await joinRoom(address, name));

/** A lobby that Ann hosts from another device. */
export async function annsRoom(game = "yahtzee", { env = {}, setup = undefined } = {}) {
  const site = await startSite(env);
  const ann = await friendWith(await createRoom(site.server, { game, name: "Ann", setup }));
  return { site, ann, address: ann.address };
}

/** Runs the built command without a terminal, while this process goes on serving. */
export function runBeside(server: string, args: string[], home = scratchFolder()) {
  const env = { ...process.env, RATTLECUP_HOME: home, RATTLECUP_SERVER: server };
  return new Promise((resolve) => {
    execFile(process.execPath, [COMMAND, ...args], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
