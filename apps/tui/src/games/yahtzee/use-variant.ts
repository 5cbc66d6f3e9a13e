import { messageOf } from "@rattlecup/client/text";
import { placeAmong, rememberVariant, variantChoices } from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import { standardRulesOf } from "@rattlecup/engine/yahtzee";
import { useEffect, useMemo, useState } from "react";
import type { Binding } from "../../ui/bindings.ts";
import { useShell } from "../../ui/shell.ts";

/** Has the coach solve a card while the first turn is played. Yahtzee's own is quick enough to wait. */
export function useEarlySolve(variant: Variant): void {
  const { coach } = useShell();
  useEffect(() => {
    // A failure is reported when the coach is really asked.
    if (!standardRulesOf(variant)) coach.par(variant).catch(() => undefined);
  }, [coach, variant]);
}

/** `v`, which keeps a card that is not on the player's list, and what to say until `moment` changes. */
export function useKeepKey(variant: Variant, moment: object): { key?: Binding; status?: string } {
  const { settings } = useShell();
  const [said, say] = useState<{ moment: object; status: string; kept?: Variant }>();
  const isListed = useMemo(
    () => placeAmong(variantChoices(settings), variant) >= 0,
    [settings, variant],
  );
  const run = (): void => {
    try {
      const { name } = rememberVariant(settings, variant);
      say({ moment, kept: variant, status: `${name} is now under House rules in the menu.` });
    } catch (error) {
      say({ moment, status: messageOf(error) });
    }
  };
  const key = {
    keys: ["v"],
    label: "keep rules",
    help: "keep these house rules for your own games",
    run,
  };
  return {
    key: isListed || said?.kept === variant ? undefined : key,
    status: said?.moment === moment ? said.status : undefined,
  };
}
