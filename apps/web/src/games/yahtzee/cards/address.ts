import { readVariant } from "@rattlecup/client/variants";
import { parseVariant, VARIANTS, type Variant, variantKey } from "@rattlecup/engine/yahtzee";

/** A variant for an address's `variant=`: a built-in one's name, or else all of it as JSON. */
export function variantParameter(variant: Variant): string {
  const key = variantKey(variant);
  const [name] = Object.entries(VARIANTS).find(([, other]) => variantKey(other) === key) ?? [];
  return name ?? encodeURIComponent(JSON.stringify(variant));
}

/** Reads what {@link variantParameter} wrote, once the address has decoded it. Throws a sentence. */
export function readVariantParameter(text: string): Variant {
  return text.startsWith("{") ? readVariant(text) : parseVariant(text);
}

/** The address that opens a page with a card chosen. */
export function hrefWith(path: string, variant: Variant): string {
  return `${path}?variant=${variantParameter(variant)}`;
}
