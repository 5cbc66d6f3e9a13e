import { DEFAULT_NAME } from "@rattlecup/client/games";
import {
  DEFAULT_TABLES,
  describeTurnout,
  type Group,
  groupSchema,
  hostedSetup,
  namesHere,
  newNight,
  playedSetup,
  problemAmong,
} from "@rattlecup/client/games/night";
import { count, messageOf } from "@rattlecup/client/text";
import type { NightGame, NightSetup as Setup } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { preference } from "../../../platform/storage/preference.ts";
import { Button } from "../../../ui/button.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Paper } from "../../../ui/paper.tsx";
import { hostedGroup } from "../groups.ts";
import styles from "../night.module.css";
import { ShareNight } from "../room/share-night.tsx";
import { WHICH_COLUMN } from "./column-question.tsx";
import { FIRST_PLAYERS } from "./first-players.ts";
import { GuestList } from "./guest-list.tsx";
import { RosterField } from "./roster-field.tsx";
import { RulesFields } from "./rules-fields.tsx";
import { useGroup } from "./use-group.ts";

const playedGroup = preference("night-players", groupSchema, FIRST_PLAYERS);

const lastWay = preference("night-way", v.picklist(["host", "play"]), "host");

const WAYS = [
  { value: "host", label: "Host with real dice" },
  { value: "play", label: "Play on this screen" },
] as const;
const TABLE_COUNTS = [1, 2, 3, 4, 6].map((value) => ({ value, label: `${value}` }));

interface NightSetupProps {
  readonly onStart: (game: NightGame) => void;
  readonly onPrint: (group: Group) => void;
}

/** Sets up a night, to host or to play. */
export function NightSetup({ onStart, onPrint }: NightSetupProps): ReactNode {
  const [way, setWay] = useState(lastWay.get);
  const [tables, setTables] = useState(DEFAULT_TABLES);
  const [refusal, setRefusal] = useState<string>();
  const forms = { host: useGroup(hostedGroup), play: useGroup(playedGroup) };
  const form = forms[way];
  const { guests, roster } = form;
  const group = { ...form.group, players: namesHere(guests) };
  const isHosted = way === "host";
  const isUnclear = roster.choices !== undefined && roster.column === undefined;
  const problem = roster.problem ?? (isUnclear ? WHICH_COLUMN : problemAmong(guests));

  const people = group.players.length > 0 ? group.players : [DEFAULT_NAME];
  const setup: Setup = isHosted
    ? hostedSetup(group)
    : playedSetup({ ...group, players: people }, tables);
  const computers = count(setup.players.length - people.length, "computer player");
  const start = (): void => {
    try {
      if (problem) throw new Error(problem);
      onStart(newNight(setup));
      lastWay.set(way);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };

  return (
    <Paper className={styles.sheet} onChange={() => setRefusal(undefined)}>
      <Choice legend="How will you play?" options={WAYS} value={way} onChange={setWay} />
      <RosterField
        key={way}
        label={isHosted ? "Who is coming?" : "Who is playing at this screen?"}
        form={form}
      />
      <GuestList
        key={`${way} list`}
        guests={guests}
        summary={
          isHosted
            ? describeTurnout(group.players.length)
            : `${count(people.length, "person", "people")} and ${computers}.`
        }
        onChange={form.setGuests}
      />
      {!isHosted && (
        <Choice
          legend="Tables to fill"
          options={TABLE_COUNTS}
          value={tables}
          onChange={setTables}
        />
      )}
      <RulesFields group={form.group} onChange={form.setRules} />
      {refusal && <Notice>{refusal}</Notice>}
      <Button size="large" variant="primary" onClick={start}>
        Draw the seats
      </Button>
      {isHosted && <ShareNight setup={setup} problem={problem} />}
      {isHosted && (
        <Button onClick={() => onPrint(group)}>Print score sheets and table cards</Button>
      )}
    </Paper>
  );
}
