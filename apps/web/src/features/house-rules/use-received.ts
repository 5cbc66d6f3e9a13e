import { messageOf } from "@rattlecup/client/text";
import { isVariantLink, MAX_VARIANT_SIZE, readVariant } from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import { useEffect, useState } from "react";
import { setAddress } from "../../ui/back.ts";

/** A card that came by a link or in a file, or the reason why it can't be read. */
export interface Received {
  readonly variant?: Variant;
  readonly problem?: string;
  readonly openFile: (file: File) => Promise<void>;
  readonly dismiss: () => void;
}

/** Reads the card in the page's address, and any file that is chosen later. */
export function useReceived(): Received {
  const [reading, setReading] = useState<Pick<Received, "variant" | "problem">>({});
  useEffect(() => {
    const readLink = (): void => {
      try {
        if (isVariantLink(location.hash)) setReading({ variant: readVariant(location.hash) });
      } catch (error) {
        setReading({ problem: messageOf(error) });
      }
    };
    readLink();
    addEventListener("hashchange", readLink);
    return () => removeEventListener("hashchange", readLink);
  }, []);
  return {
    ...reading,
    async openFile(file) {
      try {
        if (file.size > MAX_VARIANT_SIZE)
          throw new Error(`It is too large for a card: over ${MAX_VARIANT_SIZE / 1024} KB.`);
        setReading({ variant: readVariant(await file.text()) });
      } catch (error) {
        setReading({ problem: `${file.name} wasn't opened. ${messageOf(error)}` });
      }
      scrollTo(0, 0);
    },
    dismiss() {
      setReading({});
      setAddress(location.pathname);
    },
  };
}
