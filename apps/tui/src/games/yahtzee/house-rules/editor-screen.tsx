import { usePar } from "@rattlecup/client/react";
import { messageOf } from "@rattlecup/client/text";
import {
  canAddBox,
  checkDraft,
  type Draft,
  describeBox,
  ruleFields,
  withBox,
  withBoxMoved,
  withNewBox,
} from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import { Box, Text, useIsScreenReaderEnabled } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { clip } from "../../../platform/terminal/fit.ts";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { type Binding, type Bindings, cursorKey } from "../../../ui/bindings.ts";
import { ConfirmScreen } from "../../../ui/confirm-screen.tsx";
import { Frame } from "../../../ui/frame.tsx";
import { List, type ListCursor } from "../../../ui/list.tsx";
import { Prose } from "../../../ui/prose.tsx";
import { useShell } from "../../../ui/shell.ts";
import { rulesPages } from "../help.ts";
import { BoxScreen } from "./box-screen.tsx";
import { ParLine } from "./par-line.tsx";
import { fieldRow, useField } from "./use-field.tsx";

const TITLE = "House rules";
const RULES = { width: 53, labelWidth: 26, height: 11 };
const BOXES = { width: 25, labelWidth: 17, height: 11 };

interface EditorScreenProps {
  readonly first: Draft;
  /** Whatever it throws is shown. */
  readonly onSave: (variant: Variant) => void;
  readonly onCancel: () => void;
}

/** A card's rules beside its lower boxes, with what perfect play would average on it. */
export function EditorScreen({ first, onSave, onCancel }: EditorScreenProps): ReactElement {
  const { coach, quit } = useShell();
  const isScreenReader = useIsScreenReaderEnabled();
  const [changes, setChanges] = useState<readonly Draft[]>([]);
  const draft = changes.at(-1) ?? first;
  const change = (next: Draft): void => setChanges([...changes, next]);
  const checked = useMemo(() => checkDraft(draft), [draft]);
  const { variant, problem } = checked;
  const par = usePar(coach, variant);
  const [page, setPage] = useState<"card" | "box" | "leave" | "quit">("card");
  const [refusal, setRefusal] = useState<string>();

  // One cursor runs down the rules and on through the boxes.
  const fields = ruleFields(draft);
  const boxRows = [
    ...draft.lower.map(({ name }) => name),
    ...(canAddBox(draft) ? ["+ Add a box"] : []),
  ];
  const [place, setPlace] = useState({ isInBoxes: false, row: 0 });
  const { isInBoxes } = place;
  const row = Math.min(place.row, (isInBoxes ? boxRows : fields).length - 1);
  const moveTo = (to: number): void =>
    setPlace(
      to < fields.length
        ? { isInBoxes: false, row: to }
        : { isInBoxes: true, row: to - fields.length },
    );
  const cursorIn = (inBoxes: boolean): ListCursor => ({
    index: inBoxes === isInBoxes ? row : -1,
    moveTo: (row) => setPlace({ isInBoxes: inBoxes, row }),
    keys: [],
  });
  const field = isInBoxes ? undefined : fields[row];
  const box = isInBoxes ? draft.lower[row] : undefined;
  const editing = useField(field, change);
  const undoKey: Binding | false = changes.length > 0 && {
    keys: ["u"],
    label: "undo",
    help: "take back the last change",
    run: () => setChanges(changes.slice(0, -1)),
  };
  const quitKey: Binding | false = changes.length > 0 && {
    keys: ["q"],
    run: () => setPage("quit"),
  };

  const toCard = (): void => setPage("card");
  if (editing.screen) return editing.screen;
  if (page === "box" && box) {
    return (
      <BoxScreen
        {...{ box, checked, par, quitKey }}
        index={row}
        onChange={(box) => change(withBox(draft, row, box))}
        onBack={toCard}
      />
    );
  }
  if (page === "leave" || page === "quit") {
    return (
      <ConfirmScreen
        title={TITLE}
        question="Throw your changes away?"
        detail="To keep them, cancel and press s."
        verb="throw away"
        run={page === "quit" ? quit : onCancel}
        onClose={toCard}
      />
    );
  }

  const save = (): void => {
    try {
      if (variant) onSave(variant);
    } catch (error) {
      setRefusal(messageOf(error));
      moveTo(0);
    }
  };
  const openBox = (): void => {
    if (!box) change(withNewBox(draft));
    setPage("box");
  };
  const moveUp = (): void => {
    const to = (row + draft.lower.length - 1) % draft.lower.length;
    change(withBoxMoved(draft, row, to));
    moveTo(fields.length + to);
  };
  const boxKeys: Bindings = [
    { keys: ["enter", "space"], label: box ? "edit" : "add", run: openBox },
    box && {
      keys: ["x", "delete"],
      label: "remove",
      run: () => change(withBox(draft, row, undefined)),
    },
    box && { keys: ["m"], label: "move up", run: moveUp },
  ];
  const index = isInBoxes ? fields.length + row : row;
  const note = box ? `${box.name}. ${describeBox(box)}.` : (field?.help ?? "");
  return (
    <Frame
      title={TITLE}
      corner={draft.name}
      notice={refusal ?? problem}
      onAnyKey={() => setRefusal(undefined)}
      help={variant && rulesPages(variant)}
      keys={[
        {
          ...cursorKey("choose", { count: fields.length + boxRows.length, index, moveTo }),
          isIdle: isInBoxes,
        },
        ...(isInBoxes ? boxKeys : editing.keys),
        { keys: ["s"], label: "save", isIdle: !variant, run: save },
        undoKey,
        quitKey,
        {
          keys: ["escape"],
          label: "back",
          run: changes.length > 0 ? () => setPage("leave") : onCancel,
        },
        {
          keys: ["tab"],
          label: isInBoxes ? "rules" : "boxes",
          help: "go from the rules to the boxes, or back",
          run: () => moveTo(isInBoxes ? 0 : fields.length),
        },
      ]}
    >
      <Box paddingX={1} paddingTop={1} flexShrink={0}>
        {!(isScreenReader && isInBoxes) && (
          <Box flexDirection="column" width={RULES.width}>
            <Text {...STYLE.accent}> The rules</Text>
            <List rows={fields.map(fieldRow)} cursor={cursorIn(false)} {...RULES} />
            <Box paddingX={1}>{variant && <ParLine {...par} />}</Box>
          </Box>
        )}
        {!(isScreenReader && !isInBoxes) && (
          <Box flexDirection="column">
            <Text {...STYLE.accent}> The lower boxes</Text>
            <List rows={boxRows.map((label) => ({ label }))} cursor={cursorIn(true)} {...BOXES} />
          </Box>
        )}
      </Box>
      <Box paddingX={2} paddingTop={1}>
        <Prose {...STYLE.quiet}>{clip(note, 200)}</Prose>
      </Box>
    </Frame>
  );
}
