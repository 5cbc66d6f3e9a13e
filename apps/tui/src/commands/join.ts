import { readInvitation } from "@rattlecup/protocol";
import type { Command } from "commander";
import { launch } from "../app/launch.ts";
import { warn } from "../cli/failure.ts";
import { nameFlag, type OnlineFlags, serverFlag } from "../online/flags.ts";
import { usualServer } from "../online/servers.ts";

interface Flags extends OnlineFlags {
  readonly watch?: boolean;
}

/** `rattlecup join`: into a room, in the seat from last time if there is one. */
export function define(command: Command): void {
  command
    .description("take a seat in a friend's room, or get yours back")
    .argument("<code|link...>", "the room's code or its link")
    .addOption(serverFlag())
    .addOption(nameFlag())
    .option("--watch", "look on, without a seat")
    .action(async (words: string[], { server = usualServer(), name, watch }: Flags) => {
      const address = readInvitation(words.join(" "), server);
      const { Tickets } = await import("../online/tickets.ts");
      const { assertOpen, lookAt } = await import("../online/look.ts");
      const tickets = new Tickets();
      for (const problem of tickets.problemsWith(address)) warn(`${problem} It is left as it is.`);
      const ticket = watch ? undefined : tickets.find(address, name);
      const sighting = await lookAt(address, tickets, ticket);
      if (!watch) assertOpen(sighting);
      await launch(async (services) => {
        const { takeSeat, watchRoom } = await import("../online/enter.tsx");
        return (watch ? watchRoom(address) : takeSeat(sighting, name))(services);
      });
    });
}
