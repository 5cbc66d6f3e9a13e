import { describe, expect, it } from "vitest";
import {
  isSameName,
  loadGame,
  parseName,
  parsePlayers,
  restoreGame,
  saveGame,
  startGame,
} from "../../src/index.ts";

const ALIKE = [
  ["Zoë", " ZOE\u0308 "],
  ["Ann", "An\u200bn"],
  ["Ann", "A\u00adn\u200an\ufe0f"],
  ["Ann", "Ann\u2800"],
  ["Ann", "Ａｎｎ"],
  ["Ann", "\u0410nn"],
  ["Tom", "\u03a4\u03bfm"],
  ["Ann B", "Ann\u00a0 B"],
  ["O'Neil", "O’Neil"],
  ["Jo-Ann", "Jo\u2011Ann"],
  ["Вера", "вера"],
];
const arrive = (name) => ({ type: "arrive", name });
const night = () => startGame("night", { players: ["Al", "Bo", "Cy", "Di"], realDice: true });

describe("names", () => {
  it.each(ALIKE)("%j and %j are the same, so two players can't have them", (one, other) => {
    expect(isSameName(one, other)).toBe(true);
    expect(() => parsePlayers([one, other])).toThrow(/^Two players are called/);
    expect(() => startGame("yahtzee", { players: [one, other] })).toThrow(/^Two players are/);
  });

  it("that a reader can tell apart are different", () => {
    const names = "Zoë,Zoe,Zoë B,Bob,Bo B,Ali,All,Анна,Anna,Вера,Vera,美咲,美里,🎲,🎯".split(",");
    expect(parsePlayers(names)).toHaveLength(names.length);
  });

  it.each(["\u2800", "\u2800 \u2800\u0301", "\u3164"])("are empty if they are %j", (name) => {
    expect(() => parseName(name)).toThrow("A name can't be empty.");
    expect(() => startGame("bunco", { players: [name] })).toThrow("A name can't be empty.");
    expect(night().play(arrive(name)).refusal.message).toContain("A name can't be empty.");
  });

  it("of latecomers can't look like one on the list", () => {
    expect(night().play(arrive("A\u200bl")).refusal.message).toMatch(/^Al is already here/);
    expect(night().play(arrive("Ali")).ok).toBe(true);
  });

  it.each(ALIKE)("let %j come back to a night as %j", (one, other) => {
    const left = night().after(arrive(one)).after({ type: "leave", player: 4 });
    const { state } = loadGame(saveGame(left.after(arrive(other))));
    expect([state.players, state.present]).toEqual([left.state.players, [0, 1, 2, 3, 4]]);
  });

  it("that the first release let in still open, and stay different people", () => {
    const record = night().toRecord();
    const players = ["Ann", "An\u200bn", "\u2800", "Di"].map((name) => ({ name }));
    const entries = [{ move: arrive("D\u200bi") }];
    const old = restoreGame({ ...record, config: { ...record.config, players }, entries });
    const back = loadGame(saveGame(old))
      .after({ type: "leave", player: 1 })
      .after(arrive("An\u200bn"));
    expect(back.state.players).toEqual([...players, { name: "D\u200bi" }]);
    expect(back.state.present).toEqual([0, 2, 3, 4, 1]);
  });
});
