import type { DiceSource } from "@rattlecup/engine";
import type { Rotation, NightSetup as Setup } from "@rattlecup/engine/night";
import { parseRoster, type Roster, rosterText } from "@rattlecup/table/night/roster";
import { newNight } from "@rattlecup/table/night/start";
import { describeTurnout } from "@rattlecup/table/night/words";
import { count, messageOf } from "@rattlecup/table/text";
import { gameTitle } from "@rattlecup/table/words/games";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { useShell } from "../../app/context.ts";
import type { Opener } from "../../app/services.ts";
import type { SetupRow } from "../../setup/setup-screen.tsx";
import { AskScreen } from "../../ui/ask-screen.tsx";
import { leftAndRight } from "../../ui/bindings.ts";
import { clip } from "../../ui/fit.ts";
import { Frame } from "../../ui/frame.tsx";
import { List, useListCursor } from "../../ui/list.tsx";
import { STYLE } from "../../ui/theme.ts";
import { helpFor } from "../help.ts";
import { play } from "../local-night.tsx";
import { FileScreen } from "./file-screen.tsx";
import { isRepeated } from "./names.ts";
import { type Plan, recallPlan, setupOf, withGroup } from "./plan.ts";
import { ReadingsScreen } from "./readings-screen.tsx";
import { ruleRows, wayRow } from "./rule-rows.ts";
import { TypingScreen } from "./typing-screen.tsx";
import { usePlan } from "./use-plan.ts";

const WIDTH = 70;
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
  const { go, goToMenu } = useShell();
  const { plan, setPlan, names, setNames, take, unclear, dropUnclear, leftOut } = usePlan(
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

  const start = (): void => {
    try {
      const game = newNight(setupOf(plan), { dice });
      setPlan(plan);
      go(hostWith?.(game.header.config) ?? play({ game, autoRoll: plan.autoRoll }));
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };
  const nameRow = (name: string, place: number): SetupRow => ({
    label: `${place + 1}. ${name}`,
    detail: repeated.includes(name) ? "! the same name as another" : "",
    choose: () => setTask(place),
    remove: () => setNames(names.toSpliced(place, 1)),
  });
  const typingRow = { label: "+ Type or paste names", choose: () => setTask("typing") };
  const rows: SetupRow[] = [
    { label: "Draw the seats and start", note: names.join(", "), choose: start },
    ...(hostWith ? [] : [wayRow(plan, setPlan)]),
    ...ruleRows(plan, setPlan),
    typingRow,
    {
      label: "+ Load names from a file",
      note: names.length > 0 ? "They take the place of the names below." : "",
      choose: () => setTask("loading"),
    },
    ...names.map(nameRow),
  ];
  const needsNames = isHosted && names.length === 0 && !unclear;
  const cursor = useListCursor(rows.length, needsNames ? rows.indexOf(typingRow) : 0);
  const { choose, change, remove, note = "" } = rows[cursor.index] ?? {};
  const summary = isHosted ? describeTurnout(names.length) : describeCompany(plan);
  const toStart = (): void => {
    close();
    cursor.moveTo(0);
  };

  if (unclear?.roster.readings) {
    const {
      roster: { readings, leftOut },
      kept,
    } = unclear;
    const onChoose = (names: readonly string[]): void => take({ names, leftOut }, kept);
    return (
      <ReadingsScreen {...{ title, onChoose }} readings={readings ?? []} onCancel={dropUnclear} />
    );
  }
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
    <Frame
      title={title}
      corner="New night"
      help={helpFor({ ...plan[plan.way], realDice: isHosted })}
      notice={refusal ?? repeats}
      status={leftOut}
      onAnyKey={() => setRefusal(undefined)}
      keys={[
        ...cursor.keys,
        {
          keys: ["enter", "space"],
          label: remove ? "rename" : "select",
          run: choose ?? (() => change?.(1)),
        },
        change && leftAndRight("change", change),
        remove && { keys: ["x", "delete", "backspace"], label: "remove", run: remove },
        { keys: ["escape"], label: "menu", run: goToMenu },
      ]}
    >
      <Box flexDirection="column" width={WIDTH} alignSelf="center">
        <Text {...STYLE.accent}> {summary}</Text>
        <List rows={rows} cursor={cursor.index} width={WIDTH} labelWidth={34} height={15} />
        <Box paddingX={1} flexShrink={0}>
          <Text {...STYLE.quiet}>{clip(note, 2 * WIDTH - 24)}</Text>
        </Box>
      </Box>
    </Frame>
  );
}

/** "1 person and 11 computer players." */
function describeCompany(plan: Plan): string {
  const people = Math.max(1, plan.play.players.length);
  const computers = setupOf(plan).players.length - people;
  return `${count(people, "person", "people")} and ${count(computers, "computer player")}.`;
}
