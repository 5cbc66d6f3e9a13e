import {
  AWARD_TITLES,
  describePot,
  parsePrizeForm,
  prizeFormOf,
} from "@rattlecup/client/games/night";
import { HOSTED_GROUP } from "@rattlecup/client/settings";
import { messageOf } from "@rattlecup/client/text";
import { PRIZE_KINDS } from "@rattlecup/engine/night";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { Frame } from "../../../ui/frame.tsx";
import { List, useListCursor } from "../../../ui/list.tsx";
import { useShell } from "../../../ui/shell.ts";
import type { Night } from "../use-night.ts";

const MOST_DIGITS = 9;

/** The stake and each award's share of the pot. It starts from what the group last played for. */
export function PrizesScreen({
  night,
  onBack,
}: {
  night: Night;
  onBack: () => void;
}): ReactElement {
  const { settings } = useShell();
  const [typed, setTyped] = useState(() =>
    prizeFormOf(night.state.stakes ?? settings.get(HOSTED_GROUP).stakes),
  );
  const [fault, setFault] = useState<string>();
  const cursor = useListCursor(1 + PRIZE_KINDS.length);
  // As in a spreadsheet, typing replaces the figure that the cursor has come to.
  const [editing, setEditing] = useState<number>();
  const kind = PRIZE_KINDS[cursor.index - 1];
  const value = kind ? typed.shares[kind] : typed.stake;
  const type = (text: string): void => {
    const figure = text.slice(0, MOST_DIGITS);
    setEditing(cursor.index);
    setTyped(
      kind
        ? { ...typed, shares: { ...typed.shares, [kind]: figure } }
        : { ...typed, stake: figure },
    );
  };
  const save = (): void => {
    try {
      const stakes = parsePrizeForm(typed.stake, typed.shares);
      const refusal = night.match.play({ type: "prizes", ...stakes });
      if (refusal) throw new Error(refusal.message);
      settings.update(HOSTED_GROUP, (group) => ({ ...group, stakes }));
      night.say(describePot(night.match.getView().game.state));
      onBack();
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  const rows = [
    { label: "Stake for each person", detail: typed.stake || "none" },
    ...PRIZE_KINDS.map((kind) => ({
      label: AWARD_TITLES[kind],
      detail: `${typed.shares[kind] || 0}%`,
    })),
  ];
  return (
    <Frame
      title="Prizes"
      notice={fault}
      status="Most points needs every table's scores. Rattlecup handles no money."
      onAnyKey={() => setFault(undefined)}
      keys={[
        {
          keys: [..."0123456789.,"],
          cap: "0-9",
          label: "type",
          run: ({ name }) => type((editing === cursor.index ? value : "") + name),
        },
        { keys: ["backspace"], run: () => type(value.slice(0, -1)) },
        ...cursor.keys,
        { keys: ["enter"], label: "save", run: save },
        { keys: ["escape"], label: "cancel", run: onBack },
      ]}
    >
      <Box flexDirection="column" flexGrow={1} alignSelf="center" justifyContent="center">
        <Text {...STYLE.accent}> The stake, and each award's share of the pot</Text>
        <List rows={rows} cursor={cursor} width={50} labelWidth={28} height={rows.length} />
      </Box>
    </Frame>
  );
}
