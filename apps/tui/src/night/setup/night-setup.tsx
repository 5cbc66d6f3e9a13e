import { gameTitle } from "@rattlecup/client/games";
import { newNight, parseRoster, type Roster, rosterText } from "@rattlecup/client/games/night";
import { messageOf } from "@rattlecup/client/text";
import type { DiceSource } from "@rattlecup/engine";
import type { Rotation, NightSetup as Setup } from "@rattlecup/engine/night";
import { type ReactElement, useState } from "react";
import { useShell } from "../../app/context.ts";
import type { Opener } from "../../app/services.ts";
import type { SetupRow } from "../../setup/setup-screen.tsx";
import { AskScreen } from "../../ui/ask-screen.tsx";
import { useListCursor } from "../../ui/list.tsx";
import { helpFor } from "../help.ts";
import { FileScreen } from "./file-screen.tsx";
import { isRepeated, usable } from "./names.ts";
import { describePlan, type Plan, recallPlan, setupOf, withGroup } from "./plan.ts";
import { ReadingsScreen } from "./readings-screen.tsx";
import { ruleRows, wayRow } from "./rule-rows.ts";
import { SetupList } from "./setup-list.tsx";
import { TypingScreen } from "./typing-screen.tsx";
import { usePlan } from "./use-plan.ts";

const title = gameTitle("night");

/** What the command line can change in the remembered set-up. */
export interface SetupOptions {
  readonly way?: Plan["way"];
  readonly roster?: Roster;
  readonly sets?: number;
  readonly rotation?: Rotation;
  readonly dice?: DiceSource;
  /** Hosts the night somewhere other than at this keyboard. Give `way: "host"` with it. */
  readonly hostWith?: (setup: Setup) => Opener;
}

/** Opens the set-up for a night, as it was last time but for these options. */
export function openSetup({ way, sets, rotation, ...options }: SetupOptions): Opener {
  return ({ settings }) => {
    const last = { ...recallPlan(settings), ...(way && { way }) };
    const plan = withGroup(last, { ...(sets && { sets }), ...(rotation && { rotation }) });
    return <NightSetup last={plan} {...options} />;
  };
}

/** Opens the set-up from the menu. */
export const open: Opener = openSetup({});

function NightSetup({ last, roster, dice, hostWith }: SetupOptions & { last: Plan }): ReactElement {
  const { go, play } = useShell();
  const { plan, setPlan, names, setNames, take, unclear, clearing, leftOut } = usePlan(
    last,
    roster,
  );
  /** The screen that is open over the list. A number is the place of a name being changed. */
  const [task, setTask] = useState<"typing" | "loading" | number>();
  const [refusal, setRefusal] = useState<string>();
  const close = (): void => setTask(undefined);
  const isHosted = plan.way === "host";
  const repeated = names.filter((name) => isRepeated(names, name));
  const repeats = parseRoster(rosterText(repeated)).problem;

  const attempt = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };
  const start = (): void => {
    const game = newNight(setupOf(plan), { dice });
    setPlan(plan);
    if (hostWith) go(hostWith(game.header.config));
    else play({ game, autoRoll: plan.autoRoll });
  };
  const paste = (text: string): void => {
    take(usable(parseRoster(text)), names);
    toStart();
  };
  const nameRow = (name: string, place: number): SetupRow => ({
    label: `${place + 1}. ${name}`,
    detail: repeated.includes(name) ? "! the same name as another" : "",
    choose: () => setTask(place),
    remove: () => setNames(names.toSpliced(place, 1)),
  });
  const typingRow = { label: "+ Type or paste names", choose: () => setTask("typing") };
  const rows: SetupRow[] = [
    { label: "Draw the seats and start", note: names.join(", "), choose: () => attempt(start) },
    ...(hostWith ? [] : [wayRow(plan, setPlan)]),
    ...ruleRows(plan, setPlan),
    typingRow,
    {
      label: "+ Load names from a file",
      note: names.length > 0 ? "They take the place of the names below." : "",
      choose: () => setTask("loading"),
    },
    ...(clearing ? [clearing] : []),
    ...names.map(nameRow),
  ];
  const needsNames = isHosted && names.length === 0 && !unclear;
  const cursor = useListCursor(rows.length, needsNames ? rows.indexOf(typingRow) : 0);
  const summary = describePlan(plan);
  const toStart = (): void => {
    close();
    cursor.moveTo(0);
  };

  if (unclear) return <ReadingsScreen title={title} {...unclear} />;
  if (task === "typing") {
    const onAdd = (added: Roster): void => take(added, names);
    const shown = { title, names, summary, notice: repeats, status: leftOut };
    return <TypingScreen {...shown} onAdd={onAdd} onDone={toStart} />;
  }
  if (task === "loading") {
    const onLoad = (loaded: Roster): void => {
      take(loaded, []);
      toStart();
    };
    return <FileScreen title={title} onLoad={onLoad} onCancel={close} />;
  }
  if (task !== undefined) {
    const rename = (name: string): void => {
      setNames(names.with(task, name));
      close();
    };
    const asking = { title, question: `What is player ${task + 1} called?` };
    return <AskScreen {...asking} suggestion={names[task]} onAnswer={rename} onCancel={close} />;
  }
  return (
    <SetupList
      {...{ title, summary, rows, cursor }}
      help={helpFor({ ...plan[plan.way], realDice: isHosted })}
      notice={refusal ?? repeats}
      status={leftOut}
      onAnyKey={() => setRefusal(undefined)}
      keys={[{ keys: ["paste"], run: ({ text = "" }) => attempt(() => paste(text)) }]}
    />
  );
}
