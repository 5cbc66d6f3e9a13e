import { existsSync } from "node:fs";
import { quoted } from "@rattlecup/client/text";
import { isVariantLink, OWN_VARIANTS, readVariant, variantNamed } from "@rattlecup/client/variants";
import { VARIANTS, type Variant } from "@rattlecup/engine/yahtzee";
import { fileSettings } from "../storage/settings.ts";
import { readVariantFile } from "../storage/variant-file.ts";
import { UsageError } from "./usage-error.ts";

/** What only a file's name would have in it. */
const PATH = /[/\\]|\.json$/i;

/** The variant in a link, or else the one with this name, or else the one in this file. */
export async function findVariant(typed: string): Promise<Variant> {
  if (isVariantLink(typed)) return readVariant(typed);
  const settings = fileSettings();
  const named = variantNamed(settings, typed);
  if (named) return named;
  if (existsSync(typed) || PATH.test(typed)) return readVariantFile(typed);
  const own = settings.get(OWN_VARIANTS).variants.map(({ name }) => quoted(name));
  const names = [...Object.keys(VARIANTS), ...own].join(", ");
  throw new UsageError(
    `--variant must be a file, a link or one of ${names}, not ${quoted(typed)}.`,
  );
}
