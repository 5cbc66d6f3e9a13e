import { readInvitation, splitPass } from "@rattlecup/protocol";
import { type Command, Option } from "commander";
import { launch } from "../app/launch.ts";
import { nameFlag, type OnlineFlags, serverFlag } from "../features/online/flags.ts";
import { BOT_HELP, type BotSpec, parseBot } from "../platform/bots/spec.ts";
import { warn } from "../platform/cli/failure.ts";
import { UsageError } from "../platform/cli/usage-error.ts";
import { usualServer } from "../platform/servers.ts";

interface Flags extends OnlineFlags {
  readonly watch?: boolean;
  readonly bot?: BotSpec;
}

/** `rattlecup join`: into a room, in the seat from last time if there is one. */
export function define(command: Command): void {
  command
    .description("take a seat in a friend's room, or get yours back")
    .argument("<code|link...>", "the room's code or its link, or your seat's from another device")
    .addOption(serverFlag())
    .addOption(nameFlag())
    .option("--watch", "look on, without a seat")
    .addOption(
      new Option("--bot <bot>", `seat a bot in a Yahtzee room: ${BOT_HELP}`)
        .argParser(parseBot)
        .conflicts("watch"),
    )
    .action(async (words: string[], { server = usualServer(), name, watch, bot }: Flags) => {
      const { rest, pass } = splitPass(words.join(" "));
      const address = readInvitation(rest, server);
      if (bot && pass)
        throw new UsageError("A bot takes its own seat: give the room's code alone.");
      if (bot) return (await import("./bots/join.ts")).joinAsBot(address, bot, name);
      const { Tickets } = await import("../platform/storage/tickets.ts");
      const { assertOpen, previewRoom } = await import("../features/online/preview.ts");
      const tickets = new Tickets();
      for (const problem of tickets.problemsWith(address)) warn(`${problem} It is left as it is.`);
      const ticket = watch ? undefined : tickets.find(address, name);
      const preview = await previewRoom(address, tickets, ticket);
      // Asking for a seat takes a keyboard.
      if (!watch && !pass) assertOpen(preview, process.stdin.isTTY === true);
      await launch(async (services) => {
        const { enterByPass, takeSeat, watchRoom } = await import("../features/online/enter.tsx");
        if (pass && !watch) return enterByPass(address, pass)(services);
        return (watch ? watchRoom(address) : takeSeat(preview, name))(services);
      });
    });
}
