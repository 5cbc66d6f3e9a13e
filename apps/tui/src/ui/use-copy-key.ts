import { useState } from "react";
import type { Binding } from "./bindings.ts";
import { useShell } from "./shell.ts";

/** `y`, which copies some text if there is any. `what` is a word for it, such as "link". */
export function useCopyKey(text: string | undefined, what: string): Binding | undefined {
  const { copy } = useShell();
  const [copied, setCopied] = useState<string>();
  if (text === undefined) return undefined;
  return {
    keys: ["y"],
    label: copied === text ? "copied" : `copy ${what}`,
    help: `copy the ${what}, if your terminal lets programs do that`,
    run() {
      copy(text);
      setCopied(text);
    },
  };
}
