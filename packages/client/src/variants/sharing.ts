import { RattlecupError } from "@rattlecup/engine";
import { parseVariant, type Variant } from "@rattlecup/engine/yahtzee";
import { printable } from "../text/printable.ts";
import { messageOf } from "../text/words.ts";

/** The site's page for house rules, which opens a shared link. */
export const HOUSE_RULES_PATH = "/house-rules";

/** The longest file or link that is read, in bytes or characters. The largest variant needs under 20,000. */
export const MAX_VARIANT_SIZE: number = 64 * 1024;

const PARAMETER = "rules";

/** A link that holds the whole variant. It is in the fragment, so no server sees it. */
export function linkToVariant(variant: Variant, site: string): string {
  return new URL(
    `${HOUSE_RULES_PATH}#${new URLSearchParams({ [PARAMETER]: JSON.stringify(variant) })}`,
    site,
  ).href;
}

/** A variant as a file that people can read and edit. */
export function variantFile(variant: Variant): { name: string; text: string } {
  const stem = variant.name
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-");
  return { name: `${stem ?? "house-rules"}.json`, text: `${JSON.stringify(variant, null, 2)}\n` };
}

/** Whether some text is, or has in it, a link to a variant. */
export function isVariantLink(text: string): boolean {
  return text.includes(`#${PARAMETER}=`);
}

/** Reads a variant from a link, or from the text of a file. Throws `invalid-setup` with a sentence. */
export function readVariant(text: string): Variant {
  if (text.length > MAX_VARIANT_SIZE)
    throw refusal(`This is too long for a variant: over ${MAX_VARIANT_SIZE / 1024} KB.`);
  const isLink = isVariantLink(text) && !text.trim().startsWith("{");
  const [fragment = ""] = text.slice(text.indexOf(`#${PARAMETER}=`) + 1).split(/\s/, 1);
  const json = isLink ? (new URLSearchParams(fragment).get(PARAMETER) ?? "") : text.trim();
  let input: unknown;
  try {
    input = JSON.parse(json);
  } catch (error) {
    throw refusal(
      isLink
        ? "This link is cut short or damaged. Ask for the whole link, or for the file."
        : `This is not a variant, because it is not valid JSON (${printable(messageOf(error))}).`,
    );
  }
  if (Object(input).format) throw refusal("This is a saved game or a backup, and not a variant.");
  return parseVariant(input);
}

function refusal(message: string): RattlecupError {
  return new RattlecupError("invalid-setup", message);
}
