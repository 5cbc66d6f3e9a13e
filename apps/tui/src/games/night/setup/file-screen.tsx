import type { NewList } from "@rattlecup/client/games/night";
import { messageOf } from "@rattlecup/client/text";
import { Box } from "ink";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { Frame } from "../../../ui/frame.tsx";
import { TextField, useTextInput } from "../../../ui/text-field.tsx";
import { loadList, typedPath } from "./names.ts";

interface FileScreenProps {
  readonly title: string;
  readonly onLoad: (list: NewList) => void;
  readonly onCancel: () => void;
}

/** Asks for a file of names, until one can be read. */
export function FileScreen({ title, onLoad, onCancel }: FileScreenProps): ReactElement {
  const input = useTextInput();
  const [fault, setFault] = useState<{ path: string; message: string }>();
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  const path = typedPath(input.value.trim());
  const load = (): void => {
    if (path === "") return;
    loadList(path).then(
      (list) => isOpen.current && onLoad(list),
      (error: unknown) => setFault({ path, message: messageOf(error) }),
    );
  };
  return (
    <Frame
      title={title}
      notice={fault?.path === path ? fault.message : undefined}
      status="One name a line, a line of names, or a spreadsheet as CSV or .xlsx."
      onText={input.onText}
      keys={[
        { keys: ["enter"], label: "load", run: load },
        { keys: ["escape"], label: "cancel", run: onCancel },
        ...input.keys,
      ]}
    >
      <Box flexGrow={1} alignItems="center" justifyContent="center">
        <TextField label="Type the file's path, or drop the file here" input={input} width={70} />
      </Box>
    </Frame>
  );
}
