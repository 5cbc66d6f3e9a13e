import { printable } from "@rattlecup/client/text";
import { Box } from "ink";
import type { ReactElement } from "react";
import { STYLE } from "../platform/terminal/theme.ts";
import { Frame } from "./frame.tsx";
import { Paper } from "./paper.tsx";
import { Prose } from "./prose.tsx";
import { useShell } from "./shell.ts";
import { useViewport } from "./viewport.ts";

interface MessageScreenProps {
  readonly title: string;
  readonly message: string;
}

/** A screen with one thing to say, and a way back to the menu. */
export function MessageScreen({ title, message }: MessageScreenProps): ReactElement {
  const { goToMenu } = useShell();
  const { columns } = useViewport();
  return (
    <Frame
      title={title}
      shrinks
      keys={[{ keys: ["escape", "enter"], label: "menu", run: goToMenu }]}
    >
      <Box flexGrow={1} alignItems="center" justifyContent="center">
        <Paper width={Math.min(64, columns)} paddingX={2} paddingY={1}>
          <Prose {...STYLE.ink}>{printable(message)}</Prose>
        </Paper>
      </Box>
    </Frame>
  );
}
