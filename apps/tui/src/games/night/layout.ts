import type { NightState } from "@rattlecup/engine/night";
import { VIEWPORT } from "../../platform/terminal/display.ts";
import { useViewport } from "../../ui/viewport.ts";

/** The columns that the target takes, with its margin. */
export const SIDEBAR_WIDTH = 20;

/** The least columns beside the sidebar, which is what there are at 80×24. */
export const PAGE_WIDTH: number = VIEWPORT.columns - SIDEBAR_WIDTH - 1;

/** The rows of a sheet of paper that are not its list: its edges and its heading. */
export const SHEET_MARGIN = 3;

const BOARD_COLUMN = { least: 18, most: 34 };

/** How a night shares out the window: the sidebar, the page, and the standings if there is room. */
export interface NightLayout {
  readonly rows: number;
  readonly pageWidth: number;
  readonly board?: { readonly columns: number; readonly columnWidth: number };
}

/** Gives the standings as many columns as they need, as far as the page can spare them. */
export function useNightLayout({ players }: NightState, wantsBoard = true): NightLayout {
  const viewport = useViewport();
  const whole = viewport.columns - SIDEBAR_WIDTH - 1;
  const spare = whole - PAGE_WIDTH - 2;
  const needed = Math.ceil(players.length / (viewport.rows - SHEET_MARGIN));
  const columns = Math.min(needed, Math.floor(spare / BOARD_COLUMN.least));
  if (!wantsBoard || columns < 1) return { rows: viewport.rows, pageWidth: whole };
  const columnWidth = Math.min(BOARD_COLUMN.most, Math.floor(spare / columns));
  const pageWidth = whole - columns * columnWidth - 2;
  return { rows: viewport.rows, pageWidth, board: { columns, columnWidth } };
}
