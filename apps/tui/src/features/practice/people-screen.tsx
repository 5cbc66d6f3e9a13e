import { describeOwnDue, type PracticeView } from "@rattlecup/client/practice";
import { MAX_NAME_LENGTH, parseName } from "@rattlecup/engine";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { AskScreen } from "../../ui/ask-screen.tsx";
import { Frame } from "../../ui/frame.tsx";
import { List, useListCursor } from "../../ui/list.tsx";

const TITLE = "Who is practising?";

interface PeopleScreenProps {
  readonly view: PracticeView;
  readonly onName: (name: string) => void;
  readonly onCancel: () => void;
}

/** Chooses who practises, or adds someone. */
export function PeopleScreen({ view, onName, onCancel }: PeopleScreenProps): ReactElement {
  const { people } = view;
  const [isAdding, setIsAdding] = useState(false);
  const rows = [
    ...people.map((person) => ({ label: person.name, detail: describeOwnDue(person) })),
    { label: "Add someone…" },
  ];
  const start = people.findIndex(({ name }) => name === view.name);
  const cursor = useListCursor(rows.length, start);
  const person = people[cursor.index];
  if (isAdding) {
    return (
      <AskScreen
        title={TITLE}
        question="Name"
        onAnswer={(name) => onName(parseName(name))}
        onCancel={() => setIsAdding(false)}
      />
    );
  }
  return (
    <Frame
      title={TITLE}
      shrinks
      keys={[
        ...cursor.keys,
        {
          keys: ["enter"],
          label: "select",
          run: () => (person ? onName(person.name) : setIsAdding(true)),
        },
        { keys: ["escape"], label: "back", run: onCancel },
      ]}
    >
      <Box flexGrow={1} alignItems="center" justifyContent="center">
        <List
          rows={rows}
          cursor={cursor}
          isMenu
          width={64}
          labelWidth={MAX_NAME_LENGTH}
          height={12}
        />
      </Box>
    </Frame>
  );
}
