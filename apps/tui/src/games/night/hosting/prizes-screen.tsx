import {
  AWARD_TITLES,
  describePot,
  describePrizeForm,
  type PrizeForm,
  parsePrizeForm,
  prizeFormOf,
  withFigure,
} from "@rattlecup/client/games/night";
import { HOSTED_GROUP } from "@rattlecup/client/settings";
import { messageOf } from "@rattlecup/client/text";
import { PRIZE_KINDS } from "@rattlecup/engine/night";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { leftAndRight } from "../../../ui/bindings.ts";
import { Frame } from "../../../ui/frame.tsx";
import { List, type ListRow, useListCursor } from "../../../ui/list.tsx";
import { useShell } from "../../../ui/shell.ts";
import type { Night } from "../use-night.ts";

const MOST_DIGITS = 9;

/** A row is a figure to type, or a choice of two. */
interface Row extends ListRow {
  readonly figure?: { readonly value: string; readonly typed: (text: string) => PrizeForm };
  /** The form with the other choice. */
  readonly switched?: PrizeForm;
}

/** The stake, and what each award takes from the pot. It starts from the group's last prizes. */
export function PrizesScreen({
  night,
  onBack,
}: {
  night: Night;
  onBack: () => void;
}): ReactElement {
  const { settings } = useShell();
  const [form, setForm] = useState(() =>
    prizeFormOf(night.state.stakes ?? settings.get(HOSTED_GROUP).stakes),
  );
  const [fault, setFault] = useState<string>();
  const rows = rowsOf(form);
  const cursor = useListCursor(rows.length);
  // As in a spreadsheet, typing replaces the figure that the cursor has come to.
  const [editing, setEditing] = useState<number>();
  const { figure, switched } = rows[cursor.index] as Row;
  const edit = (next: PrizeForm): void => {
    setEditing(cursor.index);
    setForm(next);
  };
  const save = (): void => {
    try {
      const stakes = parsePrizeForm(form, night.state);
      const refusal = night.match.play({ type: "prizes", ...stakes });
      if (refusal) throw new Error(refusal.message);
      settings.update(HOSTED_GROUP, (group) => ({ ...group, stakes }));
      night.say(describePot(night.match.getView().game.state));
      onBack();
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <Frame
      title="Prizes"
      notice={fault}
      status="Most points needs every table's scores. Rattlecup handles no money."
      onAnyKey={() => setFault(undefined)}
      keys={[
        figure && {
          keys: [..."0123456789.,"],
          cap: "0-9",
          label: "type",
          run: ({ name }) => {
            const text = (editing === cursor.index ? figure.value : "") + name;
            edit(figure.typed(text.slice(0, MOST_DIGITS)));
          },
        },
        figure && { keys: ["backspace"], run: () => edit(figure.typed(figure.value.slice(0, -1))) },
        switched && leftAndRight("change", () => edit(switched)),
        ...cursor.keys,
        { keys: ["enter"], label: "save", run: save },
        { keys: ["escape"], label: "cancel", run: onBack },
      ]}
    >
      <Box
        flexDirection="column"
        flexGrow={1}
        alignSelf="center"
        justifyContent="center"
        width={62}
      >
        <Text {...STYLE.accent}> The stake, and what each award takes from the pot</Text>
        <List rows={rows} cursor={cursor} width={62} labelWidth={28} height={rows.length} />
        <Text wrap="truncate">{` ${describePrizeForm(form, night.state)}`}</Text>
      </Box>
    </Frame>
  );
}

function rowsOf(form: PrizeForm): Row[] {
  const { way, onePrizeEach } = form;
  const sum = (label: string, field: "stake" | "supplies"): Row => ({
    label,
    detail: form[field] || "none",
    figure: { value: form[field], typed: (text) => ({ ...form, [field]: text }) },
  });
  const awards = PRIZE_KINDS.map((kind): Row => {
    const value = form[way][kind] ?? "";
    return {
      label: `  ${AWARD_TITLES[kind]}`,
      detail: way === "shares" ? `${value || 0}%` : value || "none",
      figure: { value, typed: (text) => withFigure(form, kind, text) },
    };
  });
  return [
    sum("Stake for each person", "stake"),
    sum("Held back for supplies", "supplies"),
    {
      label: "The prizes are",
      detail: `‹ ${way} ›`,
      switched: { ...form, way: way === "shares" ? "amounts" : "shares" },
    },
    ...awards,
    {
      label: "One prize for each person",
      detail: onePrizeEach ? "‹ yes, the largest ›" : "‹ no ›",
      switched: { ...form, onePrizeEach: !onePrizeEach },
    },
  ];
}
