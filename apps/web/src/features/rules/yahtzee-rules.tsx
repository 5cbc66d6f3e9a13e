"use client";

import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import { messageOf } from "@rattlecup/client/text";
import {
  describeBox,
  exampleFor,
  extrasTitle,
  HOUSE_RULES_PATH,
  rulesInWords,
} from "@rattlecup/client/variants";
import {
  type CardBox,
  JOKER_RULES,
  scoringOf,
  standardRulesOf,
  VARIANTS,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import { type ReactNode, useEffect, useState } from "react";
import { hrefWith, readVariantParameter } from "../../games/yahtzee/cards/address.ts";
import { CardSelect } from "../../games/yahtzee/cards/card-choice.tsx";
import { setAddress } from "../../ui/back.ts";
import { ButtonLink, ButtonRow } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Paper } from "../../ui/paper.tsx";
import { Example, Examples } from "./example.tsx";
import { JokerExample } from "./joker-example.tsx";
import styles from "./rules.module.css";

const FACES_SHOWN = [2, 5];

/** The rules of Yahtzee, or of the card that is chosen. The engine scores every example. */
export function YahtzeeRules(): ReactNode {
  const [{ variant, problem }, setCard] = useState<{ variant: Variant; problem?: string }>({
    variant: VARIANTS.yahtzee,
  });
  useEffect(() => {
    const asked = new URLSearchParams(location.search).get("variant");
    try {
      if (asked) setCard({ variant: readVariantParameter(asked) });
    } catch (error) {
      setCard({ variant: VARIANTS.yahtzee, problem: messageOf(error) });
    }
  }, []);
  const choose = (variant: Variant): void => {
    setCard({ variant });
    setAddress(hrefWith(location.pathname, variant));
  };

  const { turn, bonus, extra } = rulesInWords(variant);
  const isStandard = standardRulesOf(variant) !== undefined;
  const upper = scoringOf(variant).boxes.filter(
    (box) => "face" in box && FACES_SHOWN.includes(box.face),
  );
  const example = (box: CardBox): ReactNode => (
    <Example
      key={box.id}
      title={box.name}
      note={describeBox(box)}
      {...exampleFor(variant, box.id)}
    />
  );
  return (
    <Paper id="yahtzee">
      <h2>{variant.name}</h2>
      {problem && <Notice>The card in this link can't be read. {problem}</Notice>}
      <CardSelect variant={variant} onChange={choose} />
      <p>{turn} Equal totals share the win.</p>
      <h3>The upper boxes</h3>
      <p>Ones to Sixes each count one face. {bonus}</p>
      <Examples>{upper.map(example)}</Examples>
      <h3>The lower boxes</h3>
      <Examples>{variant.lower.map(example)}</Examples>
      <h3>{extrasTitle(variant)}</h3>
      <p>
        {extra}
        {variant.extra?.joker === "forced" && " With no lower box open, an upper box takes a 0."}
      </p>
      <JokerExample variant={variant} />
      {isStandard && (
        <>
          <p>You choose among three rules when you start a game:</p>
          <ul className={styles.bullets}>
            {JOKER_RULES.map((rules) => (
              <li key={rules}>
                <b>{JOKER_RULE_WORDS[rules].title}.</b> {JOKER_RULE_WORDS[rules].summary}
              </li>
            ))}
          </ul>
        </>
      )}
      <ButtonRow>
        <ButtonLink
          variant="primary"
          href={isStandard ? "/yahtzee" : hrefWith("/yahtzee", variant)}
        >
          Play {variant.name}
        </ButtonLink>
        <ButtonLink href={HOUSE_RULES_PATH}>Write your own card</ButtonLink>
      </ButtonRow>
    </Paper>
  );
}
