import { isSameName } from "@rattlecup/engine";
import {
  isForFiveAlike,
  JOKER_RULES,
  type LowerBox,
  parseVariant,
  scoringOf,
  VARIANT_LIMITS,
  VARIANTS,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import { quoted } from "../text/printable.ts";
import { messageOf } from "../text/words.ts";
import { pointsField } from "./box-fields.ts";
import { type Field, twoWayField } from "./fields.ts";
import { JOKER_WORDS } from "./words.ts";

/** A variant that is being edited. It may break the format until {@link checkDraft} has passed it. */
export type Draft = Variant;

/** What a draft comes to: a variant, or the sentence that says why it is none yet. */
export type CheckedDraft =
  { variant: Variant; problem?: undefined } | { variant?: undefined; problem: string };

const NO_EXTRA = { bonus: 0, joker: "none" } as const;
/** Short enough to leave room for a number after it. */
const ID_LENGTH = 36;

/** A draft that begins as a copy of a variant. */
export function draftFrom(variant: Variant): Draft {
  return { ...variant, name: "Our rules" };
}

/** The fields for everything but the lower boxes. Each gives the draft as it is after the change. */
export function ruleFields(draft: Draft): Field<Draft>[] {
  const { name, rolls, inOrder } = draft;
  return [
    { kind: "text", id: "name", label: "Name", value: name, set: (name) => ({ ...draft, name }) },
    {
      kind: "number",
      id: "rolls",
      label: "Rolls in a turn",
      value: rolls,
      min: 1,
      max: VARIANT_LIMITS.rolls,
      set: (rolls) => ({ ...draft, rolls }),
    },
    twoWayField(
      { id: "inOrder", label: "Fill the boxes", off: "In any order", on: "Top to bottom" },
      inOrder,
      (inOrder) => ({ ...draft, inOrder }),
    ),
    ...bonusFields(draft),
    ...extraFields(draft),
  ];
}

/** Whether there is room for another lower box. */
export function canAddBox({ lower }: Draft): boolean {
  return lower.length < VARIANT_LIMITS.lowerBoxes;
}

/** The draft with a new box at the bottom. */
export function withNewBox(draft: Draft): Draft {
  const box: LowerBox = {
    id: "",
    name: `Box ${draft.lower.length + 1}`,
    alike: [2],
    points: "matched",
  };
  return { ...draft, lower: [...draft.lower, box] };
}

/** The draft with a lower box changed, or without it. */
export function withBox(draft: Draft, index: number, box: LowerBox | undefined): Draft {
  return { ...draft, lower: draft.lower.toSpliced(index, 1, ...(box ? [box] : [])) };
}

/** The draft with a lower box at another place on the card. */
export function withBoxMoved(draft: Draft, from: number, to: number): Draft {
  const [box, other] = [draft.lower[from], draft.lower[to]];
  return box && other
    ? { ...draft, lower: draft.lower.toSpliced(from, 1).toSpliced(to, 0, box) }
    : draft;
}

/** Makes a variant of a draft. A box that is new or renamed gets its id from its name. */
export function checkDraft(draft: Draft): CheckedDraft {
  const problem = findDraftError(draft);
  if (problem) return { problem };
  const { bonus, joker } = draft.extra ?? NO_EXTRA;
  const hasExtra = hasOneFiveAlikeBox(draft) && (bonus > 0 || (joker !== "none" && !draft.inOrder));
  try {
    const input = {
      ...draft,
      lower: withIds(draft.lower),
      extra: hasExtra ? draft.extra : undefined,
    };
    // A field that was switched off is undefined, and JSON leaves those out.
    return { variant: parseVariant(JSON.parse(JSON.stringify(input))) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

/** "Perfect play averages 248.4." */
export function describePar(par: number): string {
  return `Perfect play averages ${par.toFixed(1)}.`;
}

function bonusFields(draft: Draft): Field<Draft>[] {
  const { bonus } = draft;
  const toggle = twoWayField(
    { id: "bonus", label: "Upper bonus", off: "No", on: "Yes" },
    bonus !== undefined,
    (isOn) => ({
      ...draft,
      bonus: isOn ? (bonus ?? VARIANTS.yahtzee.bonus) : undefined,
    }),
  );
  if (!bonus) return [toggle];
  return [
    toggle,
    {
      kind: "number",
      id: "bonusAt",
      label: "Upper total needed",
      help: "Three of every face add up to 63.",
      value: bonus.at,
      min: 1,
      max: VARIANT_LIMITS.bonusAt,
      set: (at) => ({ ...draft, bonus: { ...bonus, at } }),
    },
    pointsField("bonusPoints", "Bonus points", bonus.points, (points) => ({
      ...draft,
      bonus: { ...bonus, points },
    })),
  ];
}

function extraFields(draft: Draft): Field<Draft>[] {
  if (!hasOneFiveAlikeBox(draft)) return [];
  const extra = draft.extra ?? NO_EXTRA;
  const name = draft.lower.find(isForFiveAlike)?.name;
  const bonus = {
    ...pointsField("extraBonus", "Bonus for five alike again", extra.bonus, (bonus) => ({
      ...draft,
      extra: { ...extra, bonus },
    })),
    help: `It is earned each time, once ${name} holds points.`,
  };
  if (draft.inOrder) return [bonus];
  const joker: Field<Draft> = {
    kind: "choice",
    id: "joker",
    label: "Where five alike go then",
    help: JOKER_WORDS[extra.joker].summary,
    value: extra.joker,
    choices: JOKER_RULES.map((value) => ({ value, label: JOKER_WORDS[value].title })),
    set: (value) => ({
      ...draft,
      extra: { ...extra, joker: JOKER_RULES.find((one) => one === value) ?? "none" },
    }),
  };
  return [bonus, joker];
}

function hasOneFiveAlikeBox({ lower }: Draft): boolean {
  return lower.filter(isForFiveAlike).length === 1;
}

/** The mistakes that the editor allows, in its own words. The engine's speak of a file's fields. */
function findDraftError({ name, lower }: Draft): string | undefined {
  if (!name.trim()) return "Give these rules a name.";
  if (lower.length === 0) return "Add at least one lower box.";
  if (lower.some((box) => !box.name.trim())) return "Give every box a name.";
  const names = [...upperBoxes(), ...lower].map((box) => box.name);
  const twice = names.find((one, index) =>
    names.slice(0, index).some((other) => isSameName(one, other)),
  );
  if (twice) return `Two boxes are called ${quoted(twice)}.`;
  const odd = lower.find(({ faces }) => faces && (faces.length === 0 || faces.length > 5));
  return odd && `${quoted(odd.name)} needs one to five different faces.`;
}

function withIds(boxes: readonly LowerBox[]): LowerBox[] {
  const ids = [...upperBoxes(), ...boxes].map(({ id }) => id.toLowerCase());
  const taken = new Set([...ids, "extrayahtzees"]);
  return boxes.map((box, index) => {
    if (box.id) return box;
    const [first = "", ...others] =
      box.name
        .toLowerCase()
        .replace(/['’]/g, "")
        .match(/[\p{L}\p{N}]+/gu) ?? [];
    const joined =
      first + others.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
    let id = /\p{L}/u.test(joined) ? [...joined].slice(0, ID_LENGTH).join("") : `box${index + 1}`;
    while (taken.has(id.toLowerCase()) || id in {}) id += index + 1;
    taken.add(id.toLowerCase());
    return { ...box, id };
  });
}

function upperBoxes(): readonly { readonly id: string; readonly name: string }[] {
  return scoringOf(VARIANTS.yahtzee).boxes.filter((box) => "face" in box);
}
