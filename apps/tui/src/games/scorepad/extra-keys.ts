import { FACES, type Pad, type PadDraft } from "@rattlecup/client/games/scorepad";
import type { Binding, Bindings } from "../../ui/bindings.ts";

/** The key that begins an extra Yahtzee. */
export function extraKey(pad: Pad): Binding {
  return {
    keys: ["x"],
    label: "extra Yahtzee",
    help: "enter another Yahtzee, once that box is filled",
    run: pad.startExtra,
  };
}

/** The keys of each step of an extra Yahtzee. The pad's own keys pick its box. */
export function extraStepKeys(pad: Pad, step: PadDraft["extra"]): Bindings {
  if (!step) return [];
  if (step === "box") return [{ keys: ["escape"], label: "cancel", run: () => pad.keep([]) }];
  return [
    {
      keys: FACES.map(String),
      cap: "1-6",
      label: "face",
      run: ({ name }) => pad.enterFiveAlike(Number(name)),
    },
    { keys: ["c"], label: "correct the Yahtzee box", run: pad.correctYahtzee },
    { keys: ["escape"], label: "cancel", run: pad.closeForm },
  ];
}
