import { type Context, createContext, useContext } from "react";
import { type Size, VIEWPORT } from "../platform/terminal/display.ts";

/** The rows of a frame that are not its body: the title, the notice and the key bar. */
export const FRAME_ROWS = 3;

/** The rows of a body at 80×24. A notice of two lines covers the last one. */
export const BODY_ROWS: number = VIEWPORT.rows - FRAME_ROWS;

/** Carries the frame's size to the screens. */
export const ViewportContext: Context<Size> = createContext(VIEWPORT);

/** The room that the window has for a screen's body. */
export interface Viewport extends Size {
  /** Whether it has less than at 80×24. */
  readonly isCompact: boolean;
}

/** The room for this screen's body. The screen is drawn again when the window changes. */
export function useViewport(): Viewport {
  const { columns, rows } = useContext(ViewportContext);
  const isCompact = columns < VIEWPORT.columns || rows < VIEWPORT.rows;
  return { columns, rows: rows - FRAME_ROWS, isCompact };
}
