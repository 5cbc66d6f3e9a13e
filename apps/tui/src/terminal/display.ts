/** Somewhere to show frames. */
export interface Display {
  /** Whether there is room for a frame. Keys are not played blind. */
  readonly fits: boolean;
  draw(frame: string): void;
  /** Puts the terminal back as it was. */
  close(): void;
}

/** The size of every frame. It is a row short of 24, which leaves room for tmux's status line. */
export const STAGE = { columns: 80, rows: 23 } as const;
