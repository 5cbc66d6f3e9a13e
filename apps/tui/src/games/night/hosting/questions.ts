import { MARK_TITLES, type TypedScores, withScore } from "@rattlecup/client/games/night";
import { type Mark, type NightTable, TEAMS, type Team, teamOf } from "@rattlecup/engine/night";
import type { Binding } from "../../../ui/bindings.ts";
import { SIGNS } from "../labels.ts";

/** What the form is asking: whose mark it is, a team's score, or who won the roll-off. */
export type Question =
  | { readonly about: Mark | "unmarking" }
  | { readonly about: "score"; readonly team: Team; readonly scores: TypedScores }
  | { readonly about: "roll-off"; readonly scores: TypedScores };

/** The keys that raise a question. */
export function openingKeys(ask: (question: Question) => void): Binding[] {
  const markKey = (key: string, about: Mark, label: string): Binding => ({
    keys: [key],
    label,
    help: `mark a ${MARK_TITLES[about]} ${SIGNS[about]} to someone at this table`,
    run: () => ask({ about }),
  });
  return [
    markKey("b", "buncos", "Bunco"),
    markKey("m", "miniBuncos", "mini"),
    {
      keys: ["s"],
      label: "scores",
      help: "type this table's scores, which also say who won",
      run: () => ask({ about: "score", team: 0, scores: ["", ""] }),
    },
    {
      keys: ["x"],
      label: "unmark",
      help: "take someone's marks off this table's result",
      isIdle: true,
      run: () => ask({ about: "unmarking" }),
    },
  ];
}

/** People are numbered team by team. A ghost's number stands for its partner, who rolls for it. */
export function whoKey({ seats }: NightTable, choose: (player: number) => void): Binding {
  const players = TEAMS.flatMap((team) => {
    const [first, second] = teamOf(seats, team);
    return [first ?? second, second ?? first];
  });
  return {
    keys: ["1", "2", "3", "4"],
    cap: "1-4",
    label: "who",
    run: ({ name }) => choose(players[Number(name) - 1] as number),
  };
}

/** The keys for typing a team's score. Enter goes on to the second team, and then finishes. */
export function scoreKeys(
  scores: TypedScores,
  team: Team,
  ask: (question: Question) => void,
  finish: () => void,
): Binding[] {
  const typed = scores[team];
  const type = (text: string): void =>
    ask({ about: "score", team, scores: withScore(scores, team, text) });
  const cross = (): void => ask({ about: "score", team: team ? 0 : 1, scores });
  return [
    { keys: [..."0123456789"], cap: "0-9", label: "score", run: ({ name }) => type(typed + name) },
    { keys: ["enter"], label: team ? "done" : "other team", run: team ? finish : cross },
    { keys: ["backspace"], run: () => (team && !typed ? cross() : type(typed.slice(0, -1))) },
    { keys: ["space", "tab", "up", "down", "-", ",", ":"], run: cross },
  ];
}
