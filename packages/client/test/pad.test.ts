import { describe, expect, it } from "vitest";
import { Pad } from "../src/games/scorepad/pad.ts";
import { describeLastChange } from "../src/games/scorepad/words.ts";
import { LocalMatch } from "../src/match/local-match.ts";
import { newGame } from "../src/match/new-game.ts";
import { idOf, openGame } from "../src/storage/index.ts";
import { memoryStore } from "./memory-store.ts";

function openPad(players = ["Ann"]) {
  const store = memoryStore();
  const match = new LocalMatch({ game: newGame("scorepad", { players }), store });
  const pad = new Pad(match);
  const enter = (dice) => [...dice].map((face) => pad.enterFace(Number(face)));
  const write = (box, points) => {
    pad.pickBox(box, match.getView().game.state.player);
    pad.enterPoints(points);
  };
  return { pad, match, store, enter, write, card: () => match.getView().game.state.cards[0] };
}

describe("the score pad", () => {
  it("says what was undone, and redoes it until something else is written", () => {
    const { pad, match, enter, write } = openPad(["Ann", "Bo"]);
    const told = () => describeLastChange(match.getView().game, pad.getDraft());
    write("fours", 12);
    enter("66655");
    pad.pickBox("fullHouse", 1);
    const { state } = match.getView().game;
    pad.undo();
    expect(told()).toBe("Undone: 25 in Full House for Bo.");
    pad.undo();
    expect(told()).toBe("Undone: 12 in Fours for Ann, and 1 more.");

    match.giveUp();
    match.undo();
    const reopened = new Pad(match);
    reopened.redo();
    reopened.redo();
    expect(match.getView().game.state).toEqual(state);
    expect(told()).toBe("Bo scored 25 in Full House.");

    pad.undo();
    write("ones", 2);
    pad.redo();
    expect(pad.getDraft().refusal).toBe("There is nothing to redo.");
  });

  it("previews five entered dice, scores them and starts afresh", () => {
    const { pad, enter, card } = openPad();
    enter("123466");
    pad.eraseFace();
    expect(pad.getDraft()).toMatchObject({ dice: [1, 2, 3, 4], options: [] });
    enter("5");
    expect(pad.getDraft().options).toContainEqual({
      category: "largeStraight",
      points: 40,
      bonus: 0,
    });
    pad.pickBox("largeStraight", 0);
    expect([card().boxes, pad.getDraft().dice]).toEqual([{ largeStraight: 40 }, []]);
  });

  it("keeps the form open after impossible points, and not after an undo", () => {
    const { pad, card } = openPad();
    pad.pickBox("threes", 0);
    pad.enterPoints(7);
    expect(pad.getDraft()).toMatchObject({
      form: { category: "threes" },
      refusal: "No roll scores 7 in Threes on this card.",
    });
    pad.enterPoints(9);
    pad.undo();
    expect([card().boxes, pad.getDraft().form]).toEqual([{}, undefined]);
  });

  it("asks before it writes points that could hide an extra Yahtzee", () => {
    const { pad, card } = openPad();
    for (const [box, points] of [
      ["yahtzee", 50],
      ["twos", 4],
      ["fullHouse", 25],
    ]) {
      pad.pickBox(box, 0);
      pad.enterPoints(points);
    }
    expect([pad.getDraft().form.asking, pad.getDraft().refusal, card().boxes.fullHouse]).toEqual([
      25,
      undefined,
      undefined,
    ]);
    pad.enterPoints(25, true);
    expect(card()).toMatchObject({ boxes: { fullHouse: 25 }, yahtzeeBonus: 100 });
  });

  it("corrects another player's box into a different one, but opens none of their empty boxes", () => {
    const { pad, enter, card } = openPad(["Ann", "Bo"]);
    enter("22334");
    pad.pickBox("twos", 0);
    pad.pickBox("ones", 0);
    expect(pad.getDraft().form).toBeUndefined();
    pad.pickBox("twos", 0);
    pad.moveTo("threes");
    pad.enterPoints(6);
    expect(card().boxes).toEqual({ threes: 6 });
  });

  it("takes two taps on a box for five dice, as the game does", () => {
    const { pad, enter, card } = openPad();
    enter("22334");
    pad.tapBox("twos", 0);
    pad.tapBox("threes", 0);
    expect([pad.getDraft().selected, card().boxes]).toEqual(["threes", {}]);
    pad.tapBox("threes", 0);
    expect([pad.getDraft().selected, card().boxes]).toEqual([undefined, { threes: 6 }]);
  });

  it("keeps the faces through a correction, a new name and a reload", async () => {
    const { pad, match, store, enter, write } = openPad(["Ann", "Bo"]);
    write("twos", 4);
    enter("633");
    pad.pickBox("twos", 0);
    pad.enterPoints(6);
    match.rename(1, "Bob");
    await match.settled();
    const opened = await openGame(store, idOf(match.getView().game));
    const reloaded = new Pad(new LocalMatch({ ...opened, store, isStored: true }));
    expect([pad.getDraft().dice, reloaded.getDraft().dice]).toEqual([
      [6, 3, 3],
      [6, 3, 3],
    ]);
  });

  it.each([
    ["50 over 50", ({ write }) => write("yahtzee", 50), "face"],
    ["the row of extra Yahtzees", ({ pad }) => pad.startExtra(), "face"],
    [
      "five alike and the Yahtzee box",
      ({ pad, enter }) => enter("44444") && pad.tapBox("yahtzee", 0),
      "box",
    ],
  ])("leads from %s to an extra Yahtzee", (_, begin, step) => {
    const opened = openPad();
    const { pad, write, card } = opened;
    write("yahtzee", 50);
    begin(opened);
    expect(pad.getDraft().extra).toBe(step);
    if (step === "face") pad.enterFiveAlike(4);
    expect(pad.getDraft()).toMatchObject({ extra: "box", options: [{ category: "fours" }] });
    pad.pickBox("fours", 0);
    expect(card()).toEqual({ boxes: { yahtzee: 50, fours: 20 }, yahtzeeBonus: 100 });
  });

  it("asks about each later turn that could be a joker once Yahtzee is corrected to 50", () => {
    const { pad, write, card } = openPad();
    write("yahtzee", 0);
    write("fours", 12);
    write("fullHouse", 25);
    write("chance", 17);
    write("largeStraight", 40);
    write("yahtzee", 50);
    expect(pad.getDraft().form).toMatchObject({
      category: "fullHouse",
      asking: 25,
      isInDoubt: true,
    });
    pad.enterPoints(25, false);
    expect(pad.getDraft().form).toMatchObject({ category: "largeStraight", asking: 40 });
    pad.enterPoints(40, true);
    expect([pad.getDraft().form, card().yahtzeeBonus]).toEqual([undefined, 100]);
  });

  it("gives a hint only for five dice, and keeps them", () => {
    const { pad, match, enter } = openPad();
    expect([pad.mayHint(), match.getView().game.hinted]).toEqual([false, false]);
    enter("11666");
    expect([pad.mayHint(), match.getView().game.hinted, pad.getDraft().dice.length]).toEqual([
      true,
      false,
      5,
    ]);
  });
});
