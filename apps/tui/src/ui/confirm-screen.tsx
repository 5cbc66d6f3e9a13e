import { printable } from "@rattlecup/client/text";
import { Box } from "ink";
import type { ReactElement } from "react";
import { clip } from "../platform/terminal/fit.ts";
import { STYLE } from "../platform/terminal/theme.ts";
import { Frame } from "./frame.tsx";
import { Paper } from "./paper.tsx";
import { Prose } from "./prose.tsx";

const WIDTH = 64;
const DETAIL_LINES = 6;

/** Something that can't be undone, and so is asked about first. */
export interface Confirmation {
  readonly question: string;
  readonly detail: string;
  /** The word for yes in the key bar. */
  readonly verb: string;
  readonly run: () => void;
}

interface ConfirmScreenProps extends Confirmation {
  readonly title: string;
  readonly onClose: () => void;
}

/** Asks yes or no. Only `y` is yes, so that no doubled key can answer. */
export function ConfirmScreen(props: ConfirmScreenProps): ReactElement {
  const { title, question, detail, verb, run, onClose } = props;
  const agree = (): void => {
    onClose();
    run();
  };
  return (
    <Frame
      title={title}
      keys={[
        { keys: ["y"], label: verb, run: agree },
        { keys: ["n", "escape"], label: "cancel", run: onClose },
      ]}
    >
      <Box flexGrow={1} alignItems="center" justifyContent="center">
        <Paper width={WIDTH} paddingX={2} paddingY={1} gap={1}>
          <Prose {...STYLE.heading}>{printable(question)}</Prose>
          <Prose {...STYLE.ink}>{clip(detail, WIDTH * DETAIL_LINES)}</Prose>
          <Prose {...STYLE.pencil}>This can't be undone.</Prose>
        </Paper>
      </Box>
    </Frame>
  );
}
