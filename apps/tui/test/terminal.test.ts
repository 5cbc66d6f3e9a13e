import { PassThrough } from "node:stream";
import { graphemesOf } from "@rattlecup/client/text";
import stringWidth from "string-width";
import { afterEach, describe, expect, test, vi } from "vitest";
import { NOT_PLAIN } from "../bundle/quick-width.ts";
import { ESC, STATUS_REPLY } from "../src/platform/terminal/escape.ts";
import { markHeldSpace } from "../src/platform/terminal/held-space.ts";
import { readKeys } from "../src/platform/terminal/keys.ts";
import { KEY } from "./support/screen.ts";

afterEach(() => vi.useRealTimers());

describe("a terminal's input", () => {
  /** The keys read from chunks that come 400 ms apart. Replies to queries follow them all. */
  function read(chunks, { replies = true } = {}) {
    vi.useFakeTimers();
    const [input, keys, queue] = [new PassThrough(), [], [...chunks]];
    const reply = () => replies && queue.push(STATUS_REPLY);
    readKeys(input, (batch) => keys.push(...batch), reply);
    for (const chunk of queue) {
      input.emit("data", chunk);
      vi.advanceTimersByTime(400);
    }
    if (!replies) vi.runAllTimers();
    return keys;
  }
  const namesOf = (keys) => keys.map(({ name }) => name).join(" ");

  test("gives the same keys wherever it is cut in two", () => {
    const click = `${ESC}[<0;3;4M${ESC}[<0;3;4m`;
    const text = [click, KEY.wheelUp, KEY.up, ESC, KEY.wheelDown, KEY.paste("q"), ESC, ESC].join(
      "",
    );
    for (let cut = 0; cut <= text.length; cut++) {
      const keys = read([text.slice(0, cut), text.slice(cut)]);
      expect(namesOf(keys), `cut at ${cut}`).toBe(
        "click wheel up escape wheel paste escape escape",
      );
    }
  });

  test("has an Esc key even if the terminal never replies", () => {
    expect(namesOf(read([ESC], { replies: false }))).toBe("escape");
  });

  test("makes one key of a spin of the wheel", () => {
    const keys = read([KEY.wheelDown.repeat(399) + KEY.wheelUp]);
    expect(keys).toEqual([{ name: "wheel", steps: [...Array(399).fill(1), -1] }]);
  });
});

describe("Space", () => {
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
