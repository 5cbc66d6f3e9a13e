import { newGame } from "@rattlecup/client/match";
import { joinRoom } from "@rattlecup/client/online";
import { lastSetup } from "@rattlecup/client/settings";
import { idOf } from "@rattlecup/client/storage";
import { expect, test } from "vitest";
import { play } from "../../src/games/yahtzee/local-yahtzee.tsx";
import { openBot } from "../../src/platform/bots/open-bot.ts";
import { asThemselves, seatBot } from "../../src/platform/bots/seated.ts";
import { parseBot, parseBots } from "../../src/platform/bots/spec.ts";
import { annsRoom, friendWith, runBeside } from "../online/people.ts";
import { scratchFolder } from "../support/command.ts";
import { openScreen } from "../support/screen.ts";
import { botFile, FIRST_BOX, host } from "./support.ts";

const players = [{ name: "mine", bot: "custom" }, { name: "Ann" }];
const failsInTurn2 = `export default (state) => (state.round === 2 ? 7 : ${FIRST_BOX}(state))`;

test("an exec: takes the rest of its list", () => {
  expect(parseBots("Easy,exec:bot a,exec:b")).toMatchObject([
    { level: "easy" },
    { command: "bot a,exec:b" },
  ]);
  expect(parseBots("exec:bot a,b")).toMatchObject([{ command: "bot a,b" }]);
});

test("a bot plays its seat, and its failure is shown", async () => {
  const { name, bot, close } = openBot(parseBot(botFile(failsInTurn2)), { host });
  const game = newGame("yahtzee", { players });
  const screen = await openScreen((services) => {
    services.bots.set(idOf(game), [{ name, move: bot, close }, undefined]);
    return play({ game })(services);
  });
  await screen.press("s");
  await screen.see("Ann's turn");
  await screen.press(" ");
  await screen.press("\r");
  await screen.press("s");
  expect(await screen.see("gave an illegal move in turn 2")).toContain("Press s to restart it");
  close();
});

test("a game whose bot isn't running says how to go on, and no set-up offers that seat", async () => {
  const screen = await openScreen(play({ game: newGame("yahtzee", { players }) }));
  expect(await screen.press("s", " ")).toMatch(/Waiting for mine.*resume\s+--bot/s);
  screen.settings.set(lastSetup("yahtzee"), { players, rules: "forced" });
  const later = await openScreen(play({ game: newGame("yahtzee", { players }) }), screen);
  expect(later.settings.get(lastSetup("yahtzee")).players[0]).toEqual({
    name: "Pip",
    bot: "expert",
  });
});

test("in the next game, whoever stood in for a bot plays as itself", () => {
  const seats = ["a", "b", "c 2"].map((name) => ({ name, bot: "custom" }));
  const bots = ["easy", "exec:other", "exec:c"].map((text) => seatBot(parseBot(text), undefined));
  expect(asThemselves(seats, bots)).toEqual({
    players: [{ name: "Pip", bot: "easy" }, { name: "other", bot: "custom" }, seats[2]],
    bots: [undefined, bots[1], bots[2]],
  });
});

test("in a room, a bot that fails gets its seat back, finishes, and follows the rematch", async () => {
  const { site, ann, address } = await annsRoom();
  const home = scratchFolder();
  const join = (source: string) =>
    runBeside(site.server, ["join", address.code, "--bot", botFile(source)], home);
  const failing = join(failsInTurn2);
  await expect.poll(() => ann.getView().presence.connected).toEqual([0, 1]);
  await ann.start();
  await ann.playTurn();
  await ann.playTurn();
  expect(await failing).toMatchObject({ status: 1, stderr: expect.stringContaining("in turn 2") });
  const mended = join(`export default ${FIRST_BOX}`);
  // The computer plays for Ann, and the bot doesn't become the host.
  await ann.leave();
  expect(await mended).toMatchObject({ status: 0, stdout: expect.stringContaining("Game over.") });
  await expect.poll(() => ann.game().isOver).toBe(true);
  expect(ann.game().state.players[1]).toEqual({ name: "mine", bot: "custom" });
  expect(ann.getView().room.host).toBe(0);

  const next = await friendWith(await ann.rematch());
  expect(next.getView().room.seats).toHaveLength(1);
  const again = join(`export default ${FIRST_BOX}`);
  await expect.poll(() => next.getView().room.seats[1]?.bot).toBe("custom");
  await next.remove(1);
  expect(await again).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no longer has a seat"),
  });
});

test("a silent bot can be handed over, and Bunco takes no bots", async () => {
  const { ann, address } = await annsRoom("yahtzee", { env: { RATTLECUP_SILENCE_SECONDS: "1" } });
  await joinRoom(address, "mine", { bot: "custom" });
  await ann.start();
  await ann.playTurn();
  await expect.poll(() => ann.getView().silent?.name).toBe("mine");
  await ann.handOver(1);
  await expect.poll(() => ann.getView().isMyTurn).toBe(true);
  const bunco = await annsRoom("bunco");
  await expect(joinRoom(bunco.address, "mine", { bot: "custom" })).rejects.toThrow("only Yahtzee");
});

test("a Python file that is given as a module leads to exec:", async () => {
  const { bot } = openBot(parseBot(botFile("pass", "mine.py")), { host });
  await expect(bot(newGame("yahtzee", { players }).state)).rejects.toThrow("use exec:COMMAND");
});
