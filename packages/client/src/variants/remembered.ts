import { isSameName, MAX_NAME_LENGTH } from "@rattlecup/engine";
import {
  parseVariant,
  standardRulesOf,
  VARIANTS,
  type Variant,
  variantKey,
} from "@rattlecup/engine/yahtzee";
import * as v from "valibot";
import type { Setting, Settings } from "../settings/settings.ts";
import { quoted } from "../text/printable.ts";
import { listOf } from "../text/words.ts";

/** The most variants of their own that a player can keep. */
export const MAX_VARIANTS = 100;

/** The player's own variants, as they are stored. */
export interface OwnVariants {
  readonly version: 1;
  readonly variants: readonly Variant[];
}

/** The variants that the player has made or been sent. */
export const OWN_VARIANTS: Setting<OwnVariants> = {
  name: "variants",
  schema: v.object({
    version: v.literal(1),
    variants: v.pipe(
      v.array(v.unknown()),
      v.maxLength(MAX_VARIANTS),
      v.transform((all) => all.map((one) => parseVariant(one))),
    ),
  }),
  fallback: { version: 1, variants: [] },
  version: 1,
};

/** The variants to choose from: the built-in ones, the player's own, and the one in use if it is neither. */
export function variantChoices(settings: Settings, current?: Variant): Variant[] {
  const all = [...Object.values(VARIANTS), ...settings.get(OWN_VARIANTS).variants];
  return current && placeAmong(all, current) < 0 ? [...all, current] : all;
}

/** Where a variant is in a list, or -1. Yahtzee is one choice under any of its three rules. */
export function placeAmong(choices: readonly Variant[], variant: Variant): number {
  const key = variantKey(standardRulesOf(variant) ? VARIANTS.yahtzee : variant);
  return choices.findIndex((choice) => variantKey(choice) === key);
}

/** The built-in or remembered variant with a name, in any letter case. */
export function variantNamed(settings: Settings, name: string): Variant | undefined {
  const byKey = Object.entries(VARIANTS).find(([key]) => isSameName(key, name));
  return byKey?.[1] ?? variantChoices(settings).find((variant) => isSameName(variant.name, name));
}

/** Stores a variant from the editor, in place of the one that was edited if any. Throws a sentence. */
export function saveVariant(settings: Settings, variant: Variant, replacing?: Variant): void {
  const { variants } = settings.get(OWN_VARIANTS);
  const place = replacing ? placeAmong(variants, replacing) : -1;
  const others = variants.filter((_, index) => index !== place);
  if (isNameTaken(variant.name, others))
    throw new Error(
      `There are already rules called ${quoted(variant.name)}. Give these another name.`,
    );
  store(settings, place < 0 ? [...variants, variant] : variants.with(place, variant));
}

/** Remembers a variant from a link, a file or a game, and returns it as it is listed. Throws a sentence. */
export function rememberVariant(settings: Settings, variant: Variant): Variant {
  if (standardRulesOf(variant)) return variant;
  const { variants } = settings.get(OWN_VARIANTS);
  const listed = asListed(variants, variant);
  if (placeAmong(variantChoices(settings), listed) < 0) store(settings, [...variants, listed]);
  return listed;
}

/** Takes a variant off the list. Its games keep their own copy. Throws a sentence. */
export function forgetVariant(settings: Settings, variant: Variant): void {
  const { variants } = settings.get(OWN_VARIANTS);
  store(
    settings,
    variants.filter((one) => variantKey(one) !== variantKey(variant)),
  );
}

/** Two lists as one, with nothing lost and nothing twice. */
export function mergeVariants(here: OwnVariants, other: OwnVariants): OwnVariants {
  const variants = [...here.variants];
  for (const variant of other.variants) {
    const listed = asListed(variants, variant);
    if (placeAmong([...Object.values(VARIANTS), ...variants], listed) < 0) variants.push(listed);
  }
  return { ...here, variants };
}

/** The names in a list. */
export function describeOwnVariants({ variants }: OwnVariants): string {
  return listOf(variants.map(({ name }) => name)) || "none";
}

/** A variant under its own name or, if other rules have that, with a number after it. */
function asListed(own: readonly Variant[], variant: Variant): Variant {
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` (${number})` : "";
    const start = [...variant.name]
      .slice(0, MAX_NAME_LENGTH - suffix.length)
      .join("")
      .trim();
    const named = parseVariant({ ...variant, name: start + suffix });
    const isListed = placeAmong([...Object.values(VARIANTS), ...own], named) >= 0;
    if (isListed || !isNameTaken(named.name, own)) return named;
  }
}

function isNameTaken(name: string, own: readonly Variant[]): boolean {
  const names = [...Object.values(VARIANTS), ...own].map((variant) => variant.name);
  return [...names, ...Object.keys(VARIANTS)].some((other) => isSameName(other, name));
}

function store(settings: Settings, variants: readonly Variant[]): void {
  if (variants.length > MAX_VARIANTS)
    throw new Error(`You can keep ${MAX_VARIANTS} sets of house rules. Delete one first.`);
  if (!settings.set(OWN_VARIANTS, { version: 1, variants }))
    throw new Error(
      "This device couldn't store your house rules. Share them as a link or a file to keep them.",
    );
}
