import { quote, RattlecupError } from "../errors.ts";
import type { CardBox } from "./points.ts";

const DIGITS = ["one", "two", "three", "four", "five", "six"];

/**
 * The box that someone means by its id, its name or a short form, in any letter case. A short form
 * counts only if it fits one box. Throws `invalid-category`.
 */
export function findTypedBox(text: string, boxes: readonly CardBox[]): CardBox {
  const key = keyOf(typeof text === "string" ? text : "");
  const ways = [
    ({ id }: CardBox) => id === text,
    ({ id }: CardBox) => keyOf(id) === key,
    ({ name }: CardBox) => keyOf(name) === key,
    (box: CardBox) => shortForms(box).includes(key),
  ];
  const [box, other] = ways.map((way) => boxes.filter(way)).find(({ length }) => length > 0) ?? [];
  if (box && !other) return box;
  const ids = boxes.map(({ id }) => id).join(", ");
  const fault = box
    ? `${quote(text)} could be several boxes`
    : `There is no box called ${quote(text)}`;
  throw new RattlecupError("invalid-category", `${fault}. The boxes are ${ids}.`);
}

/** "3s" for Threes, "3ofakind", "3kind" and "3k" for Three of a Kind, "fh" for Full House. */
function shortForms(box: CardBox): string[] {
  if ("face" in box) return box.face === 1 ? ["1s", "aces"] : [`${box.face}s`];
  const words = box.name
    .toLowerCase()
    .split(/\s+/)
    .map((word) => String(DIGITS.indexOf(word) + 1 || word));
  const mainWords = words.filter((word) => word !== "of" && word !== "a");
  const initials = mainWords.length > 1 ? [mainWords.map((word) => word.charAt(0)).join("")] : [];
  const clipped = words
    .join("")
    .replace(/^small/, "sm")
    .replace(/^large/, "lg");
  return [words.join(""), mainWords.join(""), clipped, ...initials].map(keyOf);
}

/** NFKC turns the full-width letters and digits of East Asian keyboards into plain ones. */
function keyOf(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.'-]/g, "");
}
