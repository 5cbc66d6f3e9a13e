import { graphemesOf } from "@rattlecup/client/text";
import stringWidth from "string-width";
import { afterEach, describe, expect, test, vi } from "vitest";
import { NOT_PLAIN } from "../bundle/quick-width.ts";
import { markHeldSpace } from "../src/platform/terminal/held-space.ts";

describe("Space", () => {
  afterEach(() => vi.useRealTimers());

  /** What the game gets from keys that come after these pauses: `h` stands for a held Space. */
  function heard(...presses) {
    vi.useFakeTimers();
    let result = "";
    const press = markHeldSpace((keys) => {
      result += keys.map(({ name, isHeld }) => (isHeld ? "h" : name[0])).join("");
    });
    for (const [pause, name = "space"] of presses) {
      vi.advanceTimersByTime(pause);
      press([{ name }]);
    }
    vi.runAllTimers();
    return result;
  }

  test("counts once while it is held down, and again when pressed afresh", () => {
    expect(heard([0], [500], [33], [33], [90], [1000])).toBe("shhhhs");
  });

  test("counts every time that it is tapped, at any pace", () => {
    for (const pause of [5, 50, 150, 300, 1000]) expect(heard([0], [pause], [pause])).toBe("sss");
  });

  test("is never overtaken by the next key", () => {
    expect(heard([0], [300], [10, "enter"], [10])).toBe("sses");
  });
});

test("every character that the bundle takes for plain is one column wide and stands alone", () => {
  const all = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  const plain = all.filter((character) => !NOT_PLAIN.test(character) && character !== "\n");
  expect(plain.filter((character) => stringWidth(character) !== 1)).toEqual([]);
  expect(graphemesOf(plain.join(""))).toEqual(plain);
});
