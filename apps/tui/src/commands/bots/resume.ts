import { botSeatsOf } from "@rattlecup/client/match";
import { gamesToContinue, openGame } from "@rattlecup/client/storage";
import { count, listOf } from "@rattlecup/client/text";
import { isSameName } from "@rattlecup/engine";
import { launch } from "../../app/launch.ts";
import { gameCalled, listGames } from "../../features/history/find.ts";
import { seatBot } from "../../platform/bots/seated.ts";
import type { BotSpec } from "../../platform/bots/spec.ts";
import { UsageError } from "../../platform/cli/usage-error.ts";
import type { FileStore } from "../../platform/storage/file-store.ts";

/** Opens a stored game, by default the latest with a bot, and hands each bot's seat to one of these. */
export async function resumeWithBots(
  store: FileStore,
  id: string | undefined,
  specs: readonly BotSpec[],
): Promise<void> {
  const found =
    id === undefined
      ? gamesToContinue(await listGames(store)).find(({ players }) =>
          players.some(({ level }) => level === "custom"),
        )
      : await gameCalled(store, id);
  const { game } = (found && (await openGame(store, found.id))) ?? {};
  if (!found || !game) throw new Error("There is no unfinished game with a bot to resume.");
  const names = new Map(botSeatsOf(game).map((at) => [at, game.state.players[at]?.name ?? ""]));
  if (names.size === 0) throw new UsageError("That game has no bot, so leave out --bot.");
  if (names.size !== specs.length) {
    const seats = `${count(names.size, "bot")}, ${listOf([...names.values()])}`;
    throw new UsageError(`That game has ${seats}: give one --bot for each.`);
  }
  // A bot gets the seat that has its name, and the others take the rest in order.
  const left = [...specs];
  const named = new Map<number, BotSpec | undefined>();
  for (const [player, name] of names) {
    const index = left.findIndex((spec) => isSameName(spec.name, name));
    if (index >= 0) named.set(player, left.splice(index, 1)[0]);
  }
  const byPlayer = game.state.players.map((_, at) =>
    names.has(at) ? (named.get(at) ?? left.shift()) : undefined,
  );
  await launch(async (services) => {
    services.bots.set(
      found.id,
      byPlayer.map((spec) => spec && seatBot(spec, services.coach)),
    );
    return (await import("../../games/open-game.ts")).resumeGame(found.id)(services);
  });
}
