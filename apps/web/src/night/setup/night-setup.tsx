import { DEFAULT_NAME } from "@rattlecup/client/games";
import {
  DEFAULT_TABLES,
  describeTurnout,
  type Group,
  groupSchema,
  hostedSetup,
  NEW_GROUP,
  newNight,
  playedSetup,
} from "@rattlecup/client/games/night";
import { count, messageOf } from "@rattlecup/client/text";
import type { NightGame, NightSetup as Setup } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { ShareNight } from "../../online/night/share-night.tsx";
import { preference } from "../../storage/preference.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Paper } from "../../ui/paper.tsx";
import styles from "../night.module.css";
import { FIRST_PLAYERS } from "./first-players.ts";
import { RosterField } from "./roster-field.tsx";
import { RulesFields } from "./rules-fields.tsx";
import { useGroup } from "./use-group.ts";

const hostedGroup = preference("night-group", groupSchema, NEW_GROUP);
const playedGroup = preference("night-players", groupSchema, FIRST_PLAYERS);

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
  const [way, setWay] = useState<"host" | "play">("host");
  const [tables, setTables] = useState(DEFAULT_TABLES);
  const [refusal, setRefusal] = useState<string>();
  const forms = { host: useGroup(hostedGroup), play: useGroup(playedGroup) };
  const { group, text, roster, setText, setRules } = forms[way];
  const isHosted = way === "host";

  const people = group.players.length > 0 ? group.players : [DEFAULT_NAME];
  const setup: Setup = isHosted
    ? hostedSetup(group)
    : playedSetup({ ...group, players: people }, tables);
  const computers = count(setup.players.length - people.length, "computer player");
  const start = (): void => {
    try {
      if (roster.problem) setRefusal(roster.problem);
      else onStart(newNight(setup));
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
        text={text}
        roster={roster}
        summary={
          isHosted
            ? describeTurnout(group.players.length)
            : `${count(people.length, "person", "people")} and ${computers}.`
        }
        onChange={setText}
      />
      {!isHosted && (
        <Choice
          legend="Tables to fill"
          options={TABLE_COUNTS}
          value={tables}
          onChange={setTables}
        />
      )}
      <RulesFields group={group} onChange={setRules} />
      {refusal && <Notice>{refusal}</Notice>}
      <Button size="large" variant="primary" onClick={start}>
        Draw the seats
      </Button>
      {isHosted && <ShareNight setup={setup} problem={roster.problem} />}
      {isHosted && (
        <Button onClick={() => onPrint(group)}>Print score sheets and table cards</Button>
      )}
    </Paper>
  );
}
