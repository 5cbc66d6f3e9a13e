import * as v from "valibot";
import { quote } from "../errors.ts";
import { frozen } from "../frozen.ts";
import { oneOf, wholeNumber } from "../record/parse.ts";
import type { Player } from "../record/players.ts";

/** The ways in which teams move between tables. The first is the default. */
export const ROTATIONS = frozen(["ladder", "drop", "losers-move"]);

/** One of {@link ROTATIONS}. */
export type Rotation = (typeof ROTATIONS)[number];

/** The optional rules, all off by default. */
export const HOUSE_RULES = frozen(["wipeout", "any-table"]);

/** One of {@link HOUSE_RULES}. */
export type HouseRule = (typeof HOUSE_RULES)[number];

/** The seats at a table, and so the fewest people that a night needs. */
export const TABLE_SIZE = 4;

/** The most people who play at once. */
export const MAX_NIGHT_PLAYERS = 100;

/** The most sets of six rounds in a night, and also the default. */
export const MAX_SETS = 4;

/** What starts a Bunco night. */
export interface NightSetup {
  /** Four to a hundred, in any order: seats are drawn by lot. */
  readonly players: readonly (string | Player)[];
  readonly sets?: number;
  readonly rotation?: Rotation;
  readonly houseRules?: readonly HouseRule[];
  /** Whether tables roll their own dice and report results. By default the engine rolls. */
  readonly realDice?: boolean;
}

/** A night's set-up, checked and with its defaults filled in. */
export interface NightConfig extends Required<NightSetup> {
  readonly players: readonly Player[];
  /**
   * Every new night with real dice has this. One that was stored without it gives the travelling die
   * by table and seat, and so keeps its results.
   */
  readonly dieRule?: "last-marked";
}

/** All of a {@link NightConfig} but its players. */
export type NightOptions = Omit<NightConfig, "players">;

/** Checks all of a {@link NightSetup} but its players. */
export const optionsSchema: v.GenericSchema<unknown, NightOptions> = v.strictObject({
  sets: v.optional(wholeNumber(1, MAX_SETS, "The number of sets"), MAX_SETS),
  rotation: v.optional(oneOf(ROTATIONS, "The rotation"), ROTATIONS[0]),
  houseRules: v.optional(
    v.pipe(
      v.array(
        oneOf(HOUSE_RULES, "A house rule"),
        ({ input }) => `The house rules are a list, not ${quote(input)}.`,
      ),
      v.transform((chosen) => HOUSE_RULES.filter((rule) => chosen.includes(rule))),
    ),
    [],
  ),
  realDice: v.optional(v.boolean(), false),
  dieRule: v.optional(v.literal("last-marked")),
});
