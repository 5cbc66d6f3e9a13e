import { linkToVariant, variantFile } from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useState } from "react";
import { hrefWith } from "../../games/yahtzee/cards/address.ts";
import { CardSheet } from "../../games/yahtzee/cards/card-sheet.tsx";
import { downloadText } from "../../platform/storage/download.ts";
import { Button, ButtonLink, ButtonRow } from "../../ui/button.tsx";
import { ShareDialog } from "../../ui/share-dialog.tsx";
import styles from "./house-rules.module.css";
import { Par } from "./par.tsx";

interface CardViewProps {
  readonly variant: Variant;
  /** The buttons that depend on whose card it is. */
  readonly children?: ReactNode;
}

/** A whole card, with the ways to play it and to share it. */
export function CardView({ variant, children }: CardViewProps): ReactNode {
  const [isSharing, setIsSharing] = useState(false);
  const download = (): void => {
    const { name, text } = variantFile(variant);
    downloadText(name, text, "application/json");
  };
  return (
    <>
      <p role="status" className={styles.par}>
        <Par variant={variant} />
      </p>
      <div className={styles.actions}>
        <ButtonRow>
          <ButtonLink variant="primary" href={hrefWith("/yahtzee", variant)}>
            Play
          </ButtonLink>
          <ButtonLink href={hrefWith("/scorepad", variant)}>Score pad</ButtonLink>
          <Button onClick={() => setIsSharing(true)}>Share</Button>
        </ButtonRow>
        {children && <ButtonRow>{children}</ButtonRow>}
      </div>
      <CardSheet variant={variant} />
      <p className={styles.soft}>
        See it <a href={`${hrefWith("/rules", variant)}#yahtzee`}>with pictures</a>, or{" "}
        <a href={hrefWith("/advisor", variant)}>ask the advisor</a> about a roll.
      </p>
      {isSharing && (
        <ShareDialog
          subject="card"
          text={linkToVariant(variant, location.origin)}
          note="The link holds the whole card. Whoever opens it can play it or keep it."
          onClose={() => setIsSharing(false)}
        >
          <Button ignoresDoubleTap onClick={download}>
            Download a file
          </Button>
        </ShareDialog>
      )}
    </>
  );
}
