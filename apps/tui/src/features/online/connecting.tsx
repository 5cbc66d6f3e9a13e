import { useAnswer } from "@rattlecup/client/react";
import { Box, Text } from "ink";
import { type ReactElement, useEffect } from "react";
import type { Opener } from "../../platform/services.ts";
import { Frame } from "../../ui/frame.tsx";
import { MessageScreen } from "../../ui/message-screen.tsx";
import { useShell } from "../../ui/shell.ts";
import { ROOM_HELP, TITLE } from "./help.ts";

/** The wait for a server, which Esc gives up. */
export function Connecting({ notice }: { readonly notice?: string }): ReactElement {
  const { goToMenu } = useShell();
  return (
    <Frame
      shrinks
      title={TITLE}
      notice={notice}
      help={[ROOM_HELP]}
      keys={[{ keys: ["escape"], label: "menu", run: goToMenu }]}
    >
      <Box flexGrow={1} alignItems="center" justifyContent="center">
        <Text>Connecting…</Text>
      </Box>
    </Frame>
  );
}

/** Wraps an opener that waits for a server, so that the keyboard keeps working during the wait. */
export function connecting(open: Opener): Opener {
  return () => <Opening open={open} />;
}

function Opening({ open }: { readonly open: Opener }): ReactElement {
  const shell = useShell();
  const { value: screen, problem } = useAnswer(open, async (open) => open(shell));
  useEffect(() => screen && shell.go(() => screen), [screen, shell]);
  return problem ? <MessageScreen title={TITLE} message={problem} /> : <Connecting />;
}
