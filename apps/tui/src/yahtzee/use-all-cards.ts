import { useState } from "react";
import type { Binding } from "../ui/bindings.ts";

/** Whether everyone's cards are on show, and the key for it. A change in `moment` puts them away. */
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
