import {
  HOUSE_RULE_WORDS,
  type NightPlan,
  ROTATION_WORDS,
  toggleHouseRule,
  withGroup,
} from "@rattlecup/client/games/night";
import { MAX_TABLES } from "@rattlecup/client/settings";
import { HOUSE_RULES, MAX_SETS, ROTATIONS } from "@rattlecup/engine/night";
import type { SetupRow } from "../../../play/setup/setup-screen.tsx";
import { cycle } from "../../../ui/bindings.ts";

const WAYS = {
  host: {
    title: "Host, with real dice",
    detail: "This screen seats everyone, and keeps the results that the tables call out.",
  },
  play: {
    title: "Play on this screen",
    detail: "The dice are on the screen, and computer players fill the other seats.",
  },
} as const;

const onOrOff = (isOn: boolean): string => (isOn ? "On" : "Off");

/** The row that chooses between hosting and playing. */
export function wayRow(plan: NightPlan, setPlan: (plan: NightPlan) => void): SetupRow {
  const { title, detail } = WAYS[plan.way];
  const change = (): void => setPlan({ ...plan, way: plan.way === "host" ? "play" : "host" });
  return { label: "Tonight", detail: `‹ ${title} ›`, note: detail, change };
}

/** The rows for a night's rules. */
export function ruleRows(plan: NightPlan, setPlan: (plan: NightPlan) => void): SetupRow[] {
  const { way, tables, autoRoll } = plan;
  const { sets, rotation, houseRules } = plan[way];
  const row = (
    label: string,
    value: string | number,
    note: string,
    next: (by: number) => NightPlan,
  ): SetupRow => ({ label, detail: `‹ ${value} ›`, note, change: (by) => setPlan(next(by)) });

  const playing = [
    row("Tables to fill", tables, "More are added if the people need them.", (by) => ({
      ...plan,
      tables: counted(tables, by, MAX_TABLES),
    })),
    row("Auto-roll", onOrOff(autoRoll), "Auto-roll rolls for everyone.", () => ({
      ...plan,
      autoRoll: !autoRoll,
    })),
  ];
  return [
    row("Sets", sets, "A set is six rounds, one for each face.", (by) =>
      withGroup(plan, { sets: counted(sets, by, MAX_SETS) }),
    ),
    row("How teams move", ROTATION_WORDS[rotation].title, ROTATION_WORDS[rotation].detail, (by) =>
      withGroup(plan, { rotation: cycle(ROTATIONS, rotation, by) }),
    ),
    ...HOUSE_RULES.map((rule) => {
      const { title, detail } = HOUSE_RULE_WORDS[rule];
      const toggled = toggleHouseRule(plan[way], rule);
      const isOn = houseRules.includes(rule);
      return row(title, onOrOff(isOn), detail, () => withGroup(plan, { houseRules: toggled }));
    }),
    ...(way === "play" ? playing : []),
  ];
}

/** A number one up or down, going round between 1 and the most. */
function counted(number: number, by: number, most: number): number {
  return ((number - 1 + by + most) % most) + 1;
}
