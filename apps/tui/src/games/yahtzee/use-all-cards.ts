import { useState } from "react";
import type { Binding } from "../../ui/bindings.ts";

/**
 * Whether everyone's cards are shown, and the key that shows them. They are hidden again when
 * `moment` changes.
 */
export function useAllCards(...moment: readonly object[]): [isShown: boolean, key: Binding] {
  const [shownAt, showAt] = useState<readonly object[]>();
  const isShown = moment.every((part, index) => part === shownAt?.[index]);
  const key: Binding = {
    keys: isShown ? ["tab", "escape"] : ["tab"],
    label: isShown ? "back" : "cards",
    help: "show everyone's cards side by side",
    run: () => showAt(isShown ? undefined : moment),
  };
  return [isShown, key];
}
