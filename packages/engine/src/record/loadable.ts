import { quote, RattlecupError } from "../errors.ts";
import { findUnknownField } from "../fields.ts";
import { sortedJson } from "./checksum.ts";
import type { Parsed } from "./parse.ts";
import type { Rules } from "./rules.ts";
import type { GameTypes } from "./types.ts";

const NOT_JSON =
  "must be plain JSON, so that it can be saved. It can't hold Infinity, a Date or a Set.";

/**
 * Rules that take a set-up or a move only if it would load again as it is. Loading puts both through
 * the game's schemas a second time, so a fault would otherwise show only when the game was lost.
 */
export function loadable<Types extends GameTypes>(rules: Rules<Types>): Rules<Types> {
  const assertLoads = (
    what: string,
    value: unknown,
    parse: (saved: unknown) => Parsed<unknown>,
  ): void => {
    const saved = sortedJson(value);
    const loaded = parse(JSON.parse(saved));
    if (loaded.ok && sortedJson(loaded.value) === saved) return;
    const cause = loaded.ok
      ? "would change it again on loading."
      : `would refuse it on loading. ${loaded.fault}`;
    const message = `The game ${quote(rules.kind)} can't save this ${what}, because its schema ${cause}`;
    throw new RattlecupError("invalid-setup", message);
  };

  return {
    ...rules,
    parseSetup(input) {
      const config = whole(input, rules.parseSetup(input));
      if (!config.ok) return config;
      if (!isPlainJson(config.value)) return { ok: false, fault: `A set-up ${NOT_JSON}` };
      assertLoads("set-up", config.value, rules.parseConfig);
      return config;
    },
    parseMove(input) {
      const move = whole(input, rules.parseMove(input));
      if (!move.ok || typeof move.value?.type === "string") return move;
      return { ok: false, fault: 'A move is an object with a "type", such as { type: "roll" }.' };
    },
    normalize(state, given) {
      const move = rules.normalize?.(state, given) ?? given;
      if (typeof move !== "object") {
        const message = `"normalize" must return a move or { code, message }, not ${quote(move)}.`;
        throw new RattlecupError("invalid-setup", message);
      }
      if (!("type" in move)) return move;
      if (!isPlainJson(move)) return { code: "malformed-move", message: `A move ${NOT_JSON}` };
      assertLoads("move", move, rules.parseMove);
      return move;
    },
  };
}

/** Refuses a field that a schema has dropped, as Zod's and Valibot's `object` do to a misspelt one. */
function whole<Value>(input: unknown, parsed: Parsed<Value>): Parsed<Value> {
  if (!parsed.ok) return parsed;
  const given = Object.entries(Object(input)).filter(([, value]) => value !== undefined);
  const kept = Object.keys(Object(parsed.value)).map((name) => [name, []]);
  const fault = findUnknownField(Object.fromEntries(given), Object.fromEntries(kept));
  return fault ? { ok: false, fault } : parsed;
}

/** Whether JSON would give a value back as it is. A field may be `undefined`, which is as good as absent. */
export function isPlainJson(value: unknown): boolean {
  if (value === null || typeof value === "string" || typeof value === "boolean") return true;
  if (typeof value !== "object") return Number.isFinite(value);
  if (Array.isArray(value)) return [...value].every(isPlainJson);
  const isPlain = [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return isPlain && Object.values(value).every((part) => part === undefined || isPlainJson(part));
}
