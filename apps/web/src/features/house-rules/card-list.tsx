import { describeVariant } from "@rattlecup/client/variants";
import { type Variant, variantKey } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { hrefWith } from "../../games/yahtzee/cards/address.ts";
import { ButtonLink } from "../../ui/button.tsx";
import styles from "./house-rules.module.css";
import { RowButton } from "./row-button.tsx";

interface CardListProps {
  readonly variants: readonly Variant[];
  /** Whether the list only asks for one of them. Otherwise each can be played. */
  readonly isChoice?: boolean;
  readonly onShow: (variant: Variant) => void;
}

/** Cards by name, each with a line about it. */
export function CardList({ variants, isChoice, onShow }: CardListProps): ReactNode {
  if (variants.length === 0) return null;
  return (
    <ul className={styles.rows}>
      {variants.map((variant) => (
        <li key={variantKey(variant)}>
          <RowButton
            name={variant.name}
            note={describeVariant(variant)}
            onPress={() => onShow(variant)}
          />
          {!isChoice && (
            <ButtonLink href={hrefWith("/yahtzee", variant)} aria-label={`Play ${variant.name}`}>
              Play
            </ButtonLink>
          )}
        </li>
      ))}
    </ul>
  );
}
