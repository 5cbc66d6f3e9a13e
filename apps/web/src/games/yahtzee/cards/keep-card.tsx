import { messageOf, quoted } from "@rattlecup/client/text";
import { placeAmong, rememberVariant, variantChoices } from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useState } from "react";
import { settings } from "../../../platform/storage/settings.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";

interface KeepCardProps {
  readonly variant: Variant;
  readonly onKept?: () => void;
}

/** A button that adds a card to this browser's house rules, unless it is among them. */
export function KeepCard({ variant, onKept }: KeepCardProps): ReactNode {
  const [outcome, setOutcome] = useState<{ variant: Variant; sentence: string }>();
  if (outcome?.variant === variant) return <Notice>{outcome.sentence}</Notice>;
  if (placeAmong(variantChoices(settings), variant) >= 0) return null;
  const keep = (): void => {
    try {
      const { name } = rememberVariant(settings, variant);
      setOutcome({ variant, sentence: `This card is in your house rules, as ${quoted(name)}.` });
      onKept?.();
    } catch (error) {
      setOutcome({ variant, sentence: messageOf(error) });
    }
  };
  return <Button onClick={keep}>Keep this card</Button>;
}
