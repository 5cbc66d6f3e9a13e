import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { loadGame } from "../../src/index.ts";

// A record holds no seatings, so these also pin who sits where under each rotation.
it.each(["hosted-ladder", "hosted-drop", "hosted-losers-move", "rolled"])(
  "opens a %s night that version 1 saved, with the same seats and sheets",
  (name) => {
    const read = (suffix) =>
      readFileSync(new URL(`samples/${name}-v1.${suffix}`, import.meta.url), "utf8");
    const { rounds, sheets, dieHolder } = loadGame(read("json")).state;
    const seatings = rounds.map(({ tables }) => tables.map(({ seats }) => seats));
    expect({ seatings, sheets, dieHolder }).toEqual(JSON.parse(read("expected.json")));
  },
);
