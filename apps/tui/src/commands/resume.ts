import { gamesToContinue } from "@rattlecup/client/storage";
import type { Command } from "commander";
import { launch } from "../app/launch.ts";
import { gameCalled, listGames } from "../features/history/find.ts";
import { BOT_HELP, type BotSpec, parseBots } from "../platform/bots/spec.ts";
import { exitSoon } from "../platform/cli/exit.ts";

/** `rattlecup resume`: back into a stored game. */
export function define(command: Command): void {
  command
    .description("carry on with the latest unfinished game")
    .argument("[id]", "another game, from `rattlecup history`")
    .option("--bot <bots>", `who plays each bot's seat: ${BOT_HELP}`, parseBots)
    .action(async (id: string | undefined, { bot }: { readonly bot?: readonly BotSpec[] }) => {
      const { AutoSync } = await import("../platform/sync/auto-sync.ts");
      // The latest game may be on another device.
      const sync = new AutoSync();
      await sync.finish();
      const { FileStore } = await import("../platform/storage/file-store.ts");
      const store = new FileStore();
      if (bot) {
        const { resumeWithBots } = await import("./bots/resume.ts");
        return resumeWithBots(store, id, bot).finally(exitSoon);
      }
      const games = id === undefined ? await listGames(store) : [];
      const [latest] = gamesToContinue(games);
      const game = id === undefined ? latest : await gameCalled(store, id);
      const { Tickets } = await import("../platform/storage/tickets.ts");
      const { seatPlaying } = await import("@rattlecup/client/online");
      const tickets = new Tickets();
      // Only its game's copy shows that a seat has been played on another device.
      const [seat] = (id === undefined ? tickets.unfinished() : [])
        .map(({ ticket, usedAt }) => {
          const copies = games.filter((summary) => seatPlaying(summary, [ticket]));
          return { ticket, usedAt: Math.max(usedAt, ...copies.map(({ updatedAt }) => updatedAt)) };
        })
        .sort((a, b) => b.usedAt - a.usedAt);
      const named = id === undefined ? [] : (await store.list()).summaries;
      const copy = named.find((summary) => summary.id === game?.id);
      const isSeatLatest = seat && seat.usedAt > (latest?.updatedAt ?? 0);
      const ticket = isSeatLatest ? seat.ticket : copy && seatPlaying(copy, tickets.all());
      if (ticket) {
        return launch(async (services) => {
          const { rejoinOrOffer } = await import("../features/online/other-games.tsx");
          return rejoinOrOffer(ticket)(services);
        });
      }
      if (!game) {
        sync.tell();
        exitSoon();
        throw new Error("There is no unfinished game to resume.");
      }
      await launch(async (services) => {
        const { resumeGame } = await import("../games/open-game.ts");
        return resumeGame(game.id)(services);
      });
    });
}
