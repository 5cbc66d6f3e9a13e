/** A size in the terminal's cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** A cell, counted from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Somewhere to show frames. */
export interface Display {
  /** Whether there is room for a frame. Keys are not played blind. */
  readonly fits: boolean;
  /** The size that frames should have just now. */
  readonly viewport: Size;
  /** Where in the frame a cell of the window is. */
  locate(cell: Point): Point;
  /** Takes the terminal over, or does so again after a suspension. */
  open(): void;
  draw(frame: string): void;
  /** Asks the terminal to put text on the clipboard. */
  copy(text: string): void;
  /** Puts the terminal back as it was. */
  close(): void;
}

/** The size in which every screen is complete. A row short of 24 leaves room for tmux's status line. */
export const VIEWPORT: Size = { columns: 80, rows: 23 };

/** The least in which the menu, Yahtzee and quick Bunco can be played. */
export const SMALLEST_VIEWPORT: Size = { columns: 60, rows: 20 };

/** The escape code (OSC 52) that puts text on the clipboard, even over SSH. */
export function clipboardCode(text: string): string {
  return `\u001b]52;c;${Buffer.from(text).toString("base64")}\u0007`;
}
