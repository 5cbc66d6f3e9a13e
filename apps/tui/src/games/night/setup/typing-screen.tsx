import { messageOf } from "@rattlecup/client/text";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { STYLE } from "../../../platform/terminal/theme.ts";
import { Frame } from "../../../ui/frame.tsx";
import { TextField, useTextInput } from "../../../ui/text-field.tsx";
import { NameList } from "./name-list.tsx";

/** No one types so much at once: it is a pasted line of names, which may not fit the field. */
const PASTED_LENGTH = 200;

interface TypingScreenProps {
  readonly title: string;
  readonly names: readonly string[];
  readonly summary: string;
  readonly notice: string | undefined;
  readonly status: string | undefined;
  /** Whatever it throws is shown. */
  readonly onAdd: (text: string) => void;
  readonly onDone: () => void;
}

/** Takes names one after another, or a whole list at once. */
export function TypingScreen(props: TypingScreenProps): ReactElement {
  const { title, names, summary, notice, status, onAdd, onDone } = props;
  const input = useTextInput();
  const [fault, setFault] = useState<string>();

  const add = (text: string): boolean => {
    try {
      onAdd(text);
      input.set("");
      return true;
    } catch (error) {
      setFault(messageOf(error));
      return false;
    }
  };
  const addTyped = (): boolean => input.value.trim() === "" || add(input.value);
  const onText = (text: string): void => {
    setFault(undefined);
    if (/[\n\t]/.test(text) || text.length > PASTED_LENGTH) add(input.sides.join(text));
    else input.onText(text);
  };
  // Once a name has been refused with a reason, Esc leaves without adding it.
  const finish = (): unknown => (fault !== undefined || addTyped()) && onDone();

  return (
    <Frame
      {...{ title, status, onText }}
      corner="New night"
      notice={fault ?? notice}
      onAnyKey={() => setFault(undefined)}
      keys={[
        { keys: ["enter"], label: "add", run: addTyped },
        { keys: ["escape"], label: "done", run: finish },
        ...input.keys,
      ]}
    >
      <Box flexDirection="column" alignSelf="center" paddingTop={1}>
        <TextField
          label="Type a name and press Enter, or paste a whole list"
          input={input}
          placeholder="Ann, Bo, Cy"
          width={76}
        />
        <Text {...STYLE.accent}> {summary}</Text>
        <NameList names={names} rows={11} />
      </Box>
    </Frame>
  );
}
