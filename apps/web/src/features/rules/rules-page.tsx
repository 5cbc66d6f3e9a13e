import type { ReactNode } from "react";
import { ButtonLink, ButtonRow } from "../../ui/button.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { BuncoRules } from "./bunco-rules.tsx";
import { YahtzeeRules } from "./yahtzee-rules.tsx";

/** Both games' rules. */
export function RulesPage(): ReactNode {
  return (
    <PageFrame title="Rules">
      <ButtonRow>
        <ButtonLink href="#yahtzee">Yahtzee</ButtonLink>
        <ButtonLink href="#bunco">Bunco</ButtonLink>
      </ButtonRow>
      <YahtzeeRules />
      <BuncoRules />
    </PageFrame>
  );
}
