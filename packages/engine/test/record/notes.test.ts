import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  fairDice,
  loadGame,
  rollForFirst,
  saveGame,
  scriptedDice,
  startGame,
} from "../../src/index.ts";
import { boxesInDoubt } from "../../src/scorepad/index.ts";
import { faces, faultOf, playOut, yahtzeeAfter } from "../helpers.ts";

const names = (game) => game.state.players.map(({ name }) => name);
const points = (category, points) => ({ type: "points", category, points });
const SETUP = { players: ["Ann", { name: "Bo", bot: "easy" }, "Cy", "Di"] };

describe("a change of name", () => {
  it.each(["yahtzee", "bunco", "night"])("works before and after a game of %s", (kind) => {
    const start = startGame(kind, SETUP).rename(1, " Bob ").game;
    const game = loadGame(saveGame(playOut(start).rename(0, "ANN").game));
    expect(game.state.players.slice(0, 2)).toEqual([{ name: "ANN" }, { name: "Bob", bot: "easy" }]);
    expect(
      game
        .standings()
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["ANN", "Bob", "Cy", "Di"]);
  });

  it("outlasts the undo of the move before it", () => {
    const { game } = yahtzeeAfter(["12345 chance"]).rename(0, "Anne").game.undo();
    expect([names(game), game.state.dice]).toEqual([["Anne"], faces("12345")]);
    expect(loadGame(saveGame(game)).state).toEqual(game.state);
  });

  it.each([
    [0, "сy", "bad-name", "Two players"],
    [0, " ", "malformed-move", "can't be empty"],
    [0, "A\u001b[2J", "malformed-move", "control character"],
    [4, "Ed", "no-such-target", "no such player"],
  ])("is refused for player %i as %j", (player, name, code, words) => {
    const { refusal } = startGame("bunco", SETUP).rename(player, name);
    expect(refusal).toEqual({ code, message: expect.stringContaining(words) });
  });
});

describe("giving up", () => {
  it("ends a game with no winner and no moves, until it is undone", () => {
    const before = yahtzeeAfter(["12345"]);
    const game = loadGame(saveGame(before.giveUp().game));
    expect([game.isOver, game.isGivenUp, game.winners(), game.legalMoves()]).toEqual([
      true,
      true,
      [],
      [],
    ]);
    expect(game.play({ type: "score", category: "chance" }).refusal.code).toBe("game-over");
    expect(game.undo().game).toMatchObject({ isGivenUp: false, state: before.state });
  });

  it("is refused once the game is over, and is final online", () => {
    expect(playOut(startGame("bunco", SETUP)).giveUp().refusal.code).toBe("game-over");
    const online = startGame("bunco", SETUP, { dice: fairDice("ab".repeat(32), []) });
    expect(online.giveUp().game.undo().refusal.code).toBe("not-online");
  });
});

describe("the format", () => {
  it("is version 3 in every saved game, even one that was loaded from version 1", () => {
    const old = readFileSync(new URL("../samples/v1-bunco.json", import.meta.url), "utf8");
    const saved = [startGame("bunco", SETUP), loadGame(old)].map((game) => saveGame(game));
    expect(saved.map((text) => JSON.parse(text).version)).toEqual([3, 3]);
    expect(loadGame(saved[1]).state).toEqual(loadGame(old).state);
  });

  it("opens the frozen sample of version 2", () => {
    const text = readFileSync(new URL("../samples/v2-scorepad.json", import.meta.url), "utf8");
    const game = loadGame(text);
    expect([names(game), game.isGivenUp, game.standings()[0].total]).toEqual([
      ["Anne", "Bo"],
      true,
      25,
    ]);
    expect(game.toRecord().entries).toEqual(JSON.parse(text).entries);
  });
});

describe("the score pad", () => {
  it("lets a forgotten player catch up, and ends when every card is full", () => {
    let game = startGame("scorepad", { players: ["Ann", "Bo"] });
    const movers = [];
    for (let move = 0; !game.isOver; move++) {
      if (move === 3) game = game.after({ type: "add-player", name: "Cy" });
      movers.push(game.state.player);
      game = game.after(game.legalMoves()[0]);
    }
    expect(movers.join("")).toBe(`010212${"012".repeat(11)}`);
  });

  it("has no room for a ninth player, or for a name twice", () => {
    const refusalIn = (players) =>
      startGame("scorepad", { players }).play({ type: "add-player", name: "a" }).refusal;
    expect([refusalIn([..."BCDEFGHI"]).code, refusalIn(["A"]).code]).toEqual([
      "not-now",
      "bad-name",
    ]);
  });

  it("doubts only the turns after a corrected Yahtzee whose dice nobody told of", () => {
    const game = [
      points("fours", 8),
      points("smallStraight", 30),
      points("yahtzee", 0),
      { type: "score", category: "fullHouse", dice: faces("22333") },
      points("largeStraight", 40),
    ].reduce((game, move) => game.after(move), startGame("scorepad", { players: ["Ann"] }));
    const corrected = game.after({
      ...points("yahtzee", 50),
      type: "correct",
      player: 0,
      box: "yahtzee",
    });
    expect([game, corrected].map(({ state }) => boxesInDoubt(state))).toEqual([
      [],
      [{ player: 0, box: "largeStraight" }],
    ]);
  });
});

it("the highest total goes first, and only those who tie for it roll again", () => {
  const dice = scriptedDice(faces("66611 11111 55541 11112 11113"));
  expect(rollForFirst(3, dice)).toEqual({ first: 2, totals: [[20, 6], [5], [20, 7]] });
  expect(faultOf(() => rollForFirst(0)).code).toBe("invalid-setup");
});
