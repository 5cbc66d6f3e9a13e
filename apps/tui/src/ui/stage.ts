import { type Context, createContext, useContext } from "react";
import { type Size, STAGE } from "../platform/terminal/display.ts";

/** The rows of a frame that are not its body: the title, the notice and the key bar. */
export const FRAME_ROWS = 3;

/** The rows of a body at 80×24. A notice of two lines covers the last one. */
export const BODY_ROWS: number = STAGE.rows - FRAME_ROWS;

/** Carries the frame's size to the screens. */
export const StageContext: Context<Size> = createContext(STAGE);

/** The room that the window has for a screen's body. */
export interface Stage extends Size {
  /** Whether it has less than at 80×24. */
  readonly isCompact: boolean;
}

/** The room for this screen's body. The screen is drawn again when the window changes. */
export function useStage(): Stage {
  const { columns, rows } = useContext(StageContext);
  const isCompact = columns < STAGE.columns || rows < STAGE.rows;
  return { columns, rows: rows - FRAME_ROWS, isCompact };
}
