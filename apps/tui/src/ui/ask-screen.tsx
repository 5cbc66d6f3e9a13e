import { messageOf } from "@rattlecup/client/text";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { Frame } from "./frame.tsx";
import { TextField, useTextInput } from "./text-field.tsx";

interface AskScreenProps {
  readonly title: string;
  readonly question: string;
  /** The answer if nothing is typed. */
  readonly suggestion?: string;
  /** Takes the answer. Whatever it throws is shown, and the question stays. */
  readonly onAnswer: (answer: string) => void;
  readonly onCancel: () => void;
}

/** A screen that asks for one line of text, such as a name. */
export function AskScreen(props: AskScreenProps): ReactElement {
  const { title, question, suggestion = "", onAnswer, onCancel } = props;
  const input = useTextInput();
  const [fault, setFault] = useState<{ answer: string; message: string }>();
  const submit = (): void => {
    try {
      onAnswer(input.value.trim() || suggestion);
    } catch (error) {
      setFault({ answer: input.value, message: messageOf(error) });
    }
  };
  return (
    <Frame
      title={title}
      shrinks
      notice={fault?.answer === input.value ? fault.message : undefined}
      onText={input.onText}
      keys={[
        { keys: ["enter"], label: "done", run: submit },
        { keys: ["escape"], label: "cancel", run: onCancel },
        ...input.keys,
      ]}
    >
      <Box flexGrow={1} alignItems="center" justifyContent="center">
        <TextField label={question} input={input} placeholder={suggestion} width={56} />
      </Box>
    </Frame>
  );
}
