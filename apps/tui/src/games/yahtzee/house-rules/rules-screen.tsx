import type { Variant } from "@rattlecup/engine/yahtzee";
import { type ReactElement, useState } from "react";
import { leftAndRight } from "../../../ui/bindings.ts";
import { Frame } from "../../../ui/frame.tsx";
import { Help } from "../../../ui/help.tsx";
import { rulesPages } from "../help.ts";
import { useKeepKey } from "../use-variant.ts";

interface RulesScreenProps {
  readonly variant: Variant;
  readonly onBack: () => void;
}

/** The whole of a card's rules, with a key to keep them if they are someone else's. */
export function RulesScreen({ variant, onBack }: RulesScreenProps): ReactElement {
  const pages = rulesPages(variant);
  const [wanted, setPage] = useState(0);
  // A room's host can change the card while it is being read.
  const page = Math.min(wanted, pages.length - 1);
  const turn = (by: number): void => setPage((page + by + pages.length) % pages.length);
  const keeping = useKeepKey(variant, variant);
  return (
    <Frame
      title={variant.name}
      corner="Rules"
      status={keeping.status}
      keys={[
        pages.length > 1 && leftAndRight("more pages", turn),
        { keys: ["tab"], run: () => turn(1) },
        keeping.key,
        { keys: ["escape", "r"], label: "back", run: onBack },
      ]}
    >
      <Help pages={pages} page={page} skipped={0} onPick={setPage} />
    </Frame>
  );
}
