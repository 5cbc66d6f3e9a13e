import { isSameName } from "@rattlecup/engine";
import { descriptorNamed } from "../games/kinds.ts";
import { groupsOf, groupTitle, type TitledGroup } from "../storage/groups.ts";
import { figuresOf, type PlayerFigures, peopleOf } from "../storage/player-figures.ts";
import { type GameGroup, type GameSummary, groupKey } from "../storage/summary.ts";
import { type NightResult, nightsOf, type Opponent, opponentsOf } from "./tables.ts";

/** All of a player's page that the summaries alone give. */
export interface PlayerPage {
  /** The groups that they have played in, apart from Bunco nights, and the one on show. */
  readonly groups: readonly TitledGroup[];
  readonly group: TitledGroup;
  readonly figures: PlayerFigures;
  /** Whether it has games that the coach grades, and so skill, luck and habits. */
  readonly isGraded: boolean;
  readonly opponents: readonly Opponent[];
  readonly nights: readonly NightResult[];
}

/**
 * Someone's page, if they have finished a game here. The group is given whole or by its key, and
 * is otherwise the first that they have played in.
 */
export function playerPage(
  summaries: readonly GameSummary[],
  name: string,
  wanted?: GameGroup | string,
): PlayerPage | undefined {
  const person = peopleOf(summaries).find((one) => isSameName(one.name, name));
  if (!person) return undefined;
  const all = groupsOf(summaries);
  const own = new Set(person.played.map(({ summary }) => groupKey(summary)));
  const groups = all.filter(({ key, kind }) => own.has(key) && kind !== "night");
  const titled = (one: GameGroup): TitledGroup =>
    all.find(({ key }) => key === groupKey(one)) ?? {
      ...one,
      key: groupKey(one),
      title: groupTitle(one),
    };
  const group =
    typeof wanted === "object"
      ? titled(wanted)
      : (groups.find(({ key }) => key === wanted) ?? groups[0] ?? titled({ kind: "night" }));
  const figures = figuresOf(person, group);
  return {
    groups,
    group,
    figures,
    isGraded: figures.games > 0 && descriptorNamed(group.kind)?.hasReview === true,
    // Partners change every round of a night, so nobody there is an opponent.
    opponents: group.kind === "night" ? [] : opponentsOf(figures),
    nights: nightsOf(person),
  };
}
