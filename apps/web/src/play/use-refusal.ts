import { useState } from "react";
import { announce } from "../ui/announce.ts";

type Refusal = { readonly message: string };

/** Why the last thing tried was refused, until the view changes, and how to report a try. */
export function useRefusal(
  view: object,
): readonly [string | undefined, (refusal: Refusal | undefined) => void] {
  const [last, setLast] = useState<{ view: object; message: string }>();
  const report = (refusal: Refusal | undefined): void => {
    setLast(refusal && { view, message: refusal.message });
    if (refusal) announce(refusal.message);
  };
  return [last?.view === view ? last.message : undefined, report];
}
