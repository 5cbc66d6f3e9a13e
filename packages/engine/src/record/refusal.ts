/** Why a move was refused. Later releases may add codes. */
export type RefusalCode =
  | "malformed-move"
  | "game-over"
  | "not-your-turn"
  | "roll-first"
  | "no-rolls-left"
  | "nothing-to-roll"
  | "box-filled"
  | "forced-joker"
  | "out-of-order"
  | "impossible-points"
  | "extra-yahtzee-unknown"
  | "call-first"
  | "nothing-to-call"
  | "not-now"
  | "not-allowed"
  | "no-such-target"
  | "bad-name"
  | "roll-off-needed"
  | "impossible-result"
  | "already-done"
  | "nothing-to-undo"
  | "not-online"
  | "no-dice"
  | "wrong-dice"
  | "record-full";

/** An illegal move's answer. The game is unchanged. */
export interface Refusal {
  readonly code: RefusalCode;
  /** A sentence that a player can read. */
  readonly message: string;
}
