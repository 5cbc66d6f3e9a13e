import { quoted } from "../../../text/printable.ts";

const AMOUNT = /^\p{Sc}?\s*(\d{0,6})(?:[.,](\d{1,2}))?\s*\p{Sc}?$/u;

/** An amount in hundredths, as people write it: "20", or "12.50". The app knows no currency. */
export function money(hundredths: number): string {
  return (hundredths / 100).toFixed(hundredths % 100 === 0 ? 0 : 2);
}

/** Reads "5", "$2.50" or "2,50" as hundredths, and a blank as 0. Throws a sentence about `subject`. */
export function parseMoney(typed: string, subject: string): number {
  const [isAmount, whole, part = ""] = AMOUNT.exec(typed.normalize("NFKC").trim()) ?? [];
  if (isAmount !== undefined) return Number(whole) * 100 + Number(part.padEnd(2, "0"));
  throw new Error(`${subject} is an amount such as 5 or 2.50, not ${quoted(typed)}.`);
}
