import { GAME_KINDS } from "../games/kinds.ts";
import { gameTitle } from "../games/words.ts";
import { JOKER_RULE_WORDS } from "../games/yahtzee/words.ts";
import { type GameGroup, type GameSummary, groupKey } from "./summary.ts";

/** A group of games, with a title that tells it from the others. */
export interface TitledGroup extends GameGroup {
  readonly key: string;
  readonly title: string;
}

/** "Yahtzee", "Yacht" or "Yahtzee (no jokers)" */
export function groupTitle({ kind, variant, rules }: GameGroup): string {
  const title = gameTitle(kind, variant);
  return rules ? `${title} (${JOKER_RULE_WORDS[rules].title.toLowerCase()})` : title;
}

/** The groups that these games fall in: by kind, and then with Yahtzee's own card first. */
export function groupsOf(
  summaries: readonly (GameGroup & Pick<GameSummary, "startedAt">)[],
): TitledGroup[] {
  const oldestFirst = summaries.toSorted((a, b) => a.startedAt - b.startedAt);
  const byKey = new Map(oldestFirst.map((one) => [groupKey(one), one]));
  const seen = new Map<string, number>();
  return GAME_KINDS.flatMap((kind) =>
    [...byKey]
      .filter(([, group]) => group.kind === kind)
      .sort(
        ([, a], [, b]) =>
          Number(!!a.variant) - Number(!!b.variant) || Number(!!a.rules) - Number(!!b.rules),
      ),
  ).map(([key, { kind, variant, rules }]) => {
    const group = { kind, variant, rules };
    // A variant that was changed may have kept its name.
    const title = groupTitle(group);
    const number = (seen.get(title) ?? 0) + 1;
    seen.set(title, number);
    return { ...group, key, title: number > 1 ? `${title}, version ${number}` : title };
  });
}
