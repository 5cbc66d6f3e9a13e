import type { Slot, Slots } from "@rattlecup/client/backup";
import * as v from "valibot";
import { FIRST_PLAN, type Plan, recallPlan, rememberPlan } from "../../games/night/setup/plan.ts";
import type { Settings } from "../../platform/storage/settings.ts";

const fields = v.record(v.string(), v.unknown());

/** The settings that a backup carries. Seats are left out, because their tokens are secrets. */
export function slotsOf(settings: Settings): Slots {
  const read = (name: string): Record<string, unknown> | undefined => settings.read(name, fields);
  const whole = (name: string): Slot => ({
    get: () => read(name),
    set: (value) => settings.write(name, value),
  });
  const changeBunco = (change: object): void =>
    settings.write("bunco", { autoRoll: false, ...read("bunco"), ...change });
  // A night's set-up is stored whole, so a part that is as it began was never chosen.
  const partOfPlan = (pick: (plan: Plan) => unknown, place: (value: unknown) => object): Slot => ({
    get() {
      const value = pick(recallPlan(settings));
      return JSON.stringify(value) === JSON.stringify(pick(FIRST_PLAN)) ? undefined : value;
    },
    set: (value) => rememberPlan(settings, { ...recallPlan(settings), ...place(value) }),
  });

  return {
    group: partOfPlan(
      ({ host }) => host,
      (host) => ({ host }),
    ),
    nightPlayers: partOfPlan(
      ({ play }) => play,
      (play) => ({ play }),
    ),
    nightOptions: partOfPlan(({ way, tables, autoRoll }) => ({ way, tables, autoRoll }), Object),
    yahtzee: whole("yahtzee"),
    bunco: {
      get() {
        const players = read("bunco")?.players;
        return players && { players };
      },
      set: (setup) => changeBunco(Object(setup)),
    },
    buncoAutoRoll: {
      get: () => read("bunco")?.autoRoll || undefined,
      set: (autoRoll) => changeBunco({ autoRoll }),
    },
    scorepad: whole("scorepad"),
    practice: whole("practice"),
    name: { get: () => read("online")?.name, set: (name) => settings.write("online", { name }) },
  };
}
