import { gameTitle } from "@rattlecup/client/games";
import {
  describePlan,
  loadPlan,
  type NewList,
  type NightPlan,
  newNight,
  problemAmong,
  setupOf,
  withGroup,
} from "@rattlecup/client/games/night";
import { messageOf } from "@rattlecup/client/text";
import { type DiceSource, parseName } from "@rattlecup/engine";
import type { Rotation, NightSetup as Setup } from "@rattlecup/engine/night";
import { type ReactElement, useState } from "react";
import type { Opener } from "../../../platform/services.ts";
import { AskScreen } from "../../../ui/ask-screen.tsx";
import { useListCursor } from "../../../ui/list.tsx";
import { useShell } from "../../../ui/shell.ts";
import { helpFor } from "../help.ts";
import { FileScreen } from "./file-screen.tsx";
import { guestRows, type NightRow } from "./guest-rows.ts";
import { QuestionScreen } from "./question-screen.tsx";
import type { SettledList } from "./roster-flags.ts";
import { ruleRows, wayRow } from "./rule-rows.ts";
import { SetupList } from "./setup-list.tsx";
import { TypingScreen } from "./typing-screen.tsx";
import { usePlan } from "./use-plan.ts";

const title = gameTitle("night");

/** What the command line can change in the remembered set-up. */
export interface SetupOptions {
  readonly way?: NightPlan["way"];
  readonly roster?: SettledList;
  readonly sets?: number;
  readonly rotation?: Rotation;
  readonly dice?: DiceSource;
  /** Hosts the night somewhere other than at this keyboard. Give `way: "host"` with it. */
  readonly hostWith?: (setup: Setup) => Opener;
}

/** Opens the set-up for a night, as it was last time but for these options. */
export function openSetup({ way, sets, rotation, ...options }: SetupOptions): Opener {
  return ({ settings }) => {
    const last = { ...loadPlan(settings), ...(way && { way }) };
    const plan = withGroup(last, { ...(sets && { sets }), ...(rotation && { rotation }) });
    return <NightSetup last={plan} {...options} />;
  };
}

/** Opens the set-up from the menu. */
export const open: Opener = openSetup({});

function NightSetup({
  last,
  roster,
  dice,
  hostWith,
}: SetupOptions & { last: NightPlan }): ReactElement {
  const { go, play } = useShell();
  const { plan, setPlan, guests, setGuests, take, asking, listRows, remarks } = usePlan(
    last,
    roster,
  );
  /** The screen that is open over the list. A number is the place of a name being changed. */
  const [task, setTask] = useState<"typing" | "loading" | number>();
  const [refusal, setRefusal] = useState<string>();
  const close = (): void => setTask(undefined);
  const isHosted = plan.way === "host";
  const names = plan[plan.way].players;
  const problem = problemAmong(guests);

  const attempt = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };
  const start = (): void => {
    if (problem) throw new Error(problem);
    const game = newNight(setupOf(plan), { dice });
    setPlan(plan);
    if (hostWith) go(hostWith(game.header.config));
    else play({ game, autoRoll: plan.autoRoll });
  };
  const paste = (text: string): void => {
    take({ text });
    toStart();
  };
  const typingRow = { label: "+ Type or paste names", choose: () => setTask("typing") };
  const rows: NightRow[] = [
    { label: "Draw the seats and start", note: names.join(", "), choose: () => attempt(start) },
    ...(hostWith ? [] : [wayRow(plan, setPlan)]),
    ...ruleRows(plan, setPlan),
    typingRow,
    {
      label: "+ Load names from a file",
      note: names.length > 0 ? "Those who are not in it are unticked." : "",
      choose: () => setTask("loading"),
    },
    ...listRows,
    ...guestRows(guests, setGuests, setTask),
  ];
  const needsNames = isHosted && guests.length === 0;
  const cursor = useListCursor(rows.length, needsNames ? rows.indexOf(typingRow) : 0);
  const summary = describePlan(plan);
  const toStart = (): void => {
    close();
    cursor.moveTo(0);
  };

  if (asking) return <QuestionScreen key={asking.question.id} title={title} {...asking} />;
  if (task === "typing") {
    const onAdd = (text: string): void => take({ text });
    const shown = { title, names, summary, notice: problem, status: remarks };
    return <TypingScreen {...shown} onAdd={onAdd} onDone={toStart} />;
  }
  if (task === "loading") {
    const onLoad = (list: NewList): void => {
      take(list);
      toStart();
    };
    return <FileScreen title={title} onLoad={onLoad} onCancel={close} />;
  }
  if (task !== undefined) {
    const rename = (typed: string): void => {
      setGuests(
        guests.map((guest, place) =>
          place === task ? { ...guest, name: parseName(typed) } : guest,
        ),
      );
      close();
    };
    const prompt = { title, question: "What is this person called?" };
    return (
      <AskScreen {...prompt} suggestion={guests[task]?.name} onAnswer={rename} onCancel={close} />
    );
  }
  return (
    <SetupList
      {...{ title, summary, rows, cursor }}
      help={helpFor({ ...plan[plan.way], realDice: isHosted })}
      notice={refusal ?? problem}
      status={remarks}
      onAnyKey={() => setRefusal(undefined)}
      keys={[{ keys: ["paste"], run: ({ text = "" }) => attempt(() => paste(text)) }]}
    />
  );
}
