import { describe, expect, it } from "vitest";
import { Pad } from "../src/games/scorepad/pad.ts";
import { LocalMatch } from "../src/match/local-match.ts";
import { newGame } from "../src/match/new-game.ts";
import { memoryStore } from "./memory-store.ts";

function openPad(players = ["Ann"]) {
  const match = new LocalMatch({ game: newGame("scorepad", { players }), store: memoryStore() });
  const pad = new Pad(match);
  const enter = (dice) => [...dice].map((face) => pad.enterFace(Number(face)));
  return { pad, match, enter, card: () => match.getView().game.state.cards[0] };
}

describe("the score pad", () => {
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

  it("gives a hint only for five dice, and keeps them", () => {
    const { pad, match, enter } = openPad();
    expect([pad.noteHint(), match.getView().game.hinted]).toEqual([false, false]);
    enter("11666");
    expect([pad.noteHint(), match.getView().game.hinted, pad.getDraft().dice.length]).toEqual([
      true,
      true,
      5,
    ]);
  });
});
