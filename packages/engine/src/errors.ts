/** What kind of fault a {@link RattlecupError} reports. */
export type ErrorCode =
  | "invalid-dice"
  | "invalid-category"
  | "invalid-round"
  | "invalid-setup"
  | "invalid-position"
  | "out-of-dice"
  | "illegal-move"
  | "not-reviewable"
  | "not-a-game"
  | "damaged"
  | "tampered"
  | "too-large"
  | "too-new";

/** The error that the engine throws for bad input. Its message is a sentence fit to show. */
export class RattlecupError extends Error {
  override readonly name: string = "RattlecupError";
  /** The kind of fault, for programs to branch on. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Characters that steer a terminal or reorder the text around them. */
export const CONTROL_CHARACTERS: RegExp =
  /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

const QUOTE_LENGTH = 40;

/** Shows unchecked input inside a message: short, and free of control characters. */
export function quote(input: unknown): string {
  if (Array.isArray(input)) return "a list";
  if (typeof input === "function" || (typeof input === "object" && input !== null)) {
    return "an object";
  }
  const text = String(input);
  const short = text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text;
  const safe = short.replace(CONTROL_CHARACTERS, "�");
  return typeof input === "string" ? `"${safe}"` : safe;
}
