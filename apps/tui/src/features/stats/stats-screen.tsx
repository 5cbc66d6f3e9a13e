import { useBackfilled, usePageExtras } from "@rattlecup/client/react";
import { describeHabitCost, type PlayerPage, playerPage } from "@rattlecup/client/stats";
import type { GameGroup, GameSummary } from "@rattlecup/client/storage";
import { printable } from "@rattlecup/client/text";
import { Box, Text, useIsScreenReaderEnabled } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { clip } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { cursorKey, cycle, leftAndRight } from "../../ui/bindings.ts";
import { Frame } from "../../ui/frame.tsx";
import { List } from "../../ui/list.tsx";
import { Prose } from "../../ui/prose.tsx";
import { useShell } from "../../ui/shell.ts";
import { Tabs } from "../../ui/tabs.tsx";
import { useViewport } from "../../ui/viewport.ts";
import { HABITS, headlineOf, sectionsOf } from "./sections.ts";

/** The rows of the headline and the tabs, and those kept for a section's sentences. */
const [HEAD_ROWS, SENTENCE_ROWS] = [4, 4];

interface StatsProps {
  readonly summaries: readonly GameSummary[];
  readonly first: PlayerPage;
}

interface PageProps {
  readonly page: PlayerPage;
  readonly onGroup: (group: GameGroup) => void;
  readonly onBack?: () => void;
}

/** A player's page, opened by itself. */
export function screenOf(summaries: readonly GameSummary[], first: PlayerPage): ReactElement {
  return <FillingScreen summaries={summaries} first={first} />;
}

function FillingScreen({ summaries, first }: StatsProps): ReactElement {
  const { store, coach } = useShell();
  return <StatsScreen summaries={useBackfilled(summaries, store, coach)} first={first} />;
}

/** A player's page, which follows the summaries as they fill in. Esc leads back, or else to the menu. */
export function StatsScreen({
  summaries,
  first,
  onBack,
}: StatsProps & Pick<PageProps, "onBack">): ReactElement {
  const [group, setGroup] = useState<GameGroup>(first.group);
  const { name } = first.figures;
  const [listed] = useState(summaries);
  const isAsGiven = summaries === listed && group === first.group;
  const page = useMemo(
    () => (isAsGiven ? undefined : playerPage(summaries, name, group)),
    [isAsGiven, summaries, name, group],
  );
  return <Page page={page ?? first} onGroup={setGroup} onBack={onBack} />;
}

function Page({ page, onGroup, onBack }: PageProps): ReactElement {
  const shell = useShell();
  const viewport = useViewport();
  const isScreenReader = useIsScreenReaderEnabled();
  const extras = usePageExtras(shell, page);
  const sections = useMemo(() => sectionsOf(page, extras), [page, extras]);
  const [title, setTitle] = useState<string>();
  const [row, setRow] = useState(0);
  const [wantsFigures, setWantsFigures] = useState(false);
  const current = Math.max(
    0,
    sections.findIndex((section) => section.title === title),
  );
  const { sentences = [], linesFor, figures, title: shown } = sections[current] ?? {};

  const room = {
    columns: viewport.columns - 4,
    rows: viewport.rows - HEAD_ROWS - (sentences.length > 0 ? SENTENCE_ROWS : 0),
  };
  const showsFigures = wantsFigures || isScreenReader;
  const [heading, ...lines] = (showsFigures && figures?.()) || linesFor?.(room) || [];
  const habits = shown === HABITS ? (extras.habits ?? []) : [];
  const count = habits.length || Math.max(1, lines.length - room.rows + 2);
  const cursor = { index: Math.min(row, count - 1), moveTo: setRow, keys: [] };
  const habit = habits[cursor.index]?.habit;
  const show = (index: number): void => {
    setTitle(sections.at(index % sections.length)?.title);
    setRow(0);
  };
  const {
    groups,
    group,
    figures: { name },
  } = page;
  const keys = groups.map(({ key }) => key);
  const next = groups.find(({ key }) => key === cycle(keys, group.key, 1) && key !== group.key);
  return (
    <Frame
      title={clip(name, 30)}
      corner={clip(group.title, 30)}
      fillsWindow
      keys={[
        sections.length > 1 && leftAndRight("page", (by) => show(current + by)),
        { keys: ["tab"], run: () => show(current + 1) },
        count > 1 && cursorKey(habit ? "choose" : "scroll", { ...cursor, count }),
        habit && {
          keys: ["enter"],
          label: "practise",
          run: () =>
            shell.go(async (services) =>
              (await import("../practice/practice-screen.tsx")).openPractice({ name, habit })(
                services,
              ),
            ),
        },
        figures && {
          keys: ["t"],
          label: wantsFigures ? "chart" : "table",
          run: () => setWantsFigures(!wantsFigures),
        },
        next && { keys: ["g"], label: "other games", run: () => onGroup(next) },
        { keys: ["escape"], label: onBack ? "back" : "menu", run: onBack ?? shell.goToMenu },
      ]}
    >
      <Box paddingX={2} height={HEAD_ROWS - 2} flexShrink={0} overflow="hidden">
        <Prose {...STYLE.strong}>{headlineOf(page).join(". ")}</Prose>
      </Box>
      <Tabs titles={sections.map(({ title }) => title)} current={current} onPick={show} />
      <Box flexDirection="column" paddingX={2} paddingTop={1} flexShrink={0}>
        {sentences.length > 0 && (
          <Box minHeight={habit ? 2 : SENTENCE_ROWS}>
            <Prose>{printable(sentences.join(" "))}</Prose>
          </Box>
        )}
        {habit ? (
          <>
            <List
              rows={habits.map(({ title }) => ({ label: title }))}
              cursor={cursor}
              width={room.columns}
              labelWidth={room.columns - 9}
              height={habits.length}
            />
            <Text>{`  ${habits.map(describeHabitCost)[cursor.index]}`}</Text>
          </>
        ) : (
          <>
            <Text {...STYLE.quiet}>{heading}</Text>
            <Text>{lines.slice(cursor.index, cursor.index + room.rows - 1).join("\n")}</Text>
          </>
        )}
      </Box>
    </Frame>
  );
}
