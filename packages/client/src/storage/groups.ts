import { GAME_KINDS } from "../games/kinds.ts";
import { gameTitle } from "../games/words.ts";
import { type GameGroup, type GameSummary, groupKey } from "./summary.ts";

/** A group of games, with a title that tells it from the others. */
export interface TitledGroup extends GameGroup {
  readonly key: string;
  readonly title: string;
}

/** The groups that these games fall in: by kind, and then with Yahtzee's own card first. */
export function groupsOf(
  summaries: readonly Pick<GameSummary, "kind" | "variant" | "startedAt">[],
): TitledGroup[] {
  const oldestFirst = summaries.toSorted((a, b) => a.startedAt - b.startedAt);
  const byKey = new Map(
    oldestFirst.map(({ kind, variant }) => [groupKey({ kind, variant }), { kind, variant }]),
  );
  const seen = new Map<string, number>();
  return GAME_KINDS.flatMap((kind) =>
    [...byKey]
      .filter(([, group]) => group.kind === kind)
      .sort(([, a], [, b]) => Number(!!a.variant) - Number(!!b.variant)),
  ).map(([key, group]) => {
    // A variant that was changed may have kept its name.
    const title = gameTitle(group.kind, group.variant);
    const number = (seen.get(title) ?? 0) + 1;
    seen.set(title, number);
    return { ...group, key, title: number > 1 ? `${title}, version ${number}` : title };
  });
}
