import {
  describePlan,
  type Group,
  namesHere,
  newNight,
  problemAmong,
  setupOf,
  withGroup,
} from "@rattlecup/client/games/night";
import { HOSTED_GROUP, NIGHT_OPTIONS, PLAYED_GROUP } from "@rattlecup/client/settings";
import { messageOf } from "@rattlecup/client/text";
import type { NightGame } from "@rattlecup/engine/night";
import { type ReactNode, useEffect, useState } from "react";
import { TAKEN, watchEvents } from "../../../platform/storage/changes.ts";
import { settings } from "../../../platform/storage/settings.ts";
import { Button } from "../../../ui/button.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Paper } from "../../../ui/paper.tsx";
import styles from "../night.module.css";
import { ShareNight } from "../room/share-night.tsx";
import { GuestList } from "./guest-list.tsx";
import { showQuestion } from "./list-question.tsx";
import { RosterField } from "./roster-field.tsx";
import { RulesFields } from "./rules-fields.tsx";
import { useGroup } from "./use-group.ts";

const WAYS = [
  { value: "host", label: "Host with real dice" },
  { value: "play", label: "Play on this screen" },
] as const;
const TABLE_COUNTS = [1, 2, 3, 4, 6];

interface NightSetupProps {
  readonly onStart: (game: NightGame) => void;
  readonly onPrint: (group: Group) => void;
}

/** Sets up a night, to host or to play. */
export function NightSetup({ onStart, onPrint }: NightSetupProps): ReactNode {
  const [remembered, setRemembered] = useState(() => settings.get(NIGHT_OPTIONS));
  useEffect(() => watchEvents([TAKEN], () => setRemembered(settings.get(NIGHT_OPTIONS))), []);
  // Only what is chosen here is laid over the remembered options, which may arrive later.
  const [chosen, setChosen] = useState<Partial<typeof remembered>>({});
  const options = { ...remembered, ...chosen };
  const { way, tables } = options;
  const [refusal, setRefusal] = useState<string>();
  const forms = { host: useGroup(HOSTED_GROUP), play: useGroup(PLAYED_GROUP) };
  const form = forms[way];
  const { guests, open, problem: unreadable } = form.reading;
  const groups = { host: forms.host.group, play: forms.play.group };
  const plan = withGroup({ ...options, ...groups }, { players: namesHere(guests) });
  const isHosted = way === "host";
  const undecided = open && `First answer the question about the list. ${open.title}`;
  const problem = unreadable ?? undecided ?? problemAmong(guests);

  const setup = setupOf(plan);
  // A backup from the terminal can bring any number of tables.
  const tableCounts = [...new Set([...TABLE_COUNTS, tables])].sort((a, b) => a - b);
  const start = (): void => {
    if (open) {
      showQuestion();
      return;
    }
    try {
      if (problem) throw new Error(problem);
      onStart(newNight(setup));
      settings.set(NIGHT_OPTIONS, options);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };

  return (
    <Paper className={styles.sheet} onChange={() => setRefusal(undefined)}>
      <Choice
        legend="How will you play?"
        options={WAYS}
        value={way}
        onChange={(way) => setChosen({ ...chosen, way })}
      />
      <RosterField
        key={way}
        label={isHosted ? "Who is coming?" : "Who is playing at this screen?"}
        form={form}
      />
      <GuestList
        key={`${way} list`}
        guests={guests}
        summary={open ? "Waiting for your answer above." : describePlan(plan)}
        isWaiting={open !== undefined}
        onChange={form.setGuests}
      />
      {!isHosted && (
        <Choice
          legend="Tables to fill"
          options={tableCounts.map((value) => ({ value, label: `${value}` }))}
          value={tables}
          onChange={(tables) => setChosen({ ...chosen, tables })}
        />
      )}
      <RulesFields group={form.group} onChange={form.setRules} />
      {refusal && <Notice>{refusal}</Notice>}
      <Button size="large" variant="primary" onClick={start}>
        Draw the seats
      </Button>
      {isHosted && <ShareNight setup={setup} problem={problem} />}
      {isHosted && (
        <Button onClick={() => onPrint(plan.host)}>Print score sheets and table cards</Button>
      )}
    </Paper>
  );
}
