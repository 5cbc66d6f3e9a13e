import { FACES, type Pad, type PadDraft } from "@rattlecup/client/games/scorepad";
import { extraName } from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import stringWidth from "string-width";
import type { Binding, Bindings } from "../../ui/bindings.ts";

const NAME_WIDTH = 12;

/** The name of a card's box for five alike, or those words if its name is too long for the key bar. */
export function shortExtraName(variant: Variant): string {
  const name = extraName(variant);
  return stringWidth(name) <= NAME_WIDTH ? name : "five alike";
}

/** The key that begins an extra Yahtzee. */
export function extraKey(pad: Pad, variant: Variant): Binding {
  return {
    keys: ["x"],
    label: `extra ${shortExtraName(variant)}`,
    help: `enter another ${shortExtraName(variant)}, once that box is filled`,
    run: pad.startExtra,
  };
}

/** The keys of each step of an extra Yahtzee. The pad's own keys pick its box. */
export function extraStepKeys(pad: Pad, variant: Variant, step: PadDraft["extra"]): Bindings {
  if (!step) return [];
  if (step === "box") return [{ keys: ["escape"], label: "cancel", run: () => pad.keep([]) }];
  return [
    {
      keys: FACES.map(String),
      cap: "1-6",
      label: "face",
      run: ({ name }) => pad.enterFiveAlike(Number(name)),
    },
    { keys: ["c"], label: `correct the ${shortExtraName(variant)} box`, run: pad.correctYahtzee },
    { keys: ["escape"], label: "cancel", run: pad.closeForm },
  ];
}
