const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const QUOTE_LENGTH = 40;

/** Text with nothing left in it that could steer a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "�");
}

/** What someone typed, short and in quotation marks, for use in a message. */
export function quoted(text: string): string {
  return `"${printable(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text)}"`;
}
