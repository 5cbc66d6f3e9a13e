import { BOT_LEVEL_WORDS, describeLevel } from "@rattlecup/client/coach";
import { DEFAULT_NAME, gameTitle } from "@rattlecup/client/games";
import { newGame } from "@rattlecup/client/match";
import { lastSetup, openingSetup } from "@rattlecup/client/settings";
import { setupFor } from "@rattlecup/client/variants";
import { BOT_LEVELS, type Player } from "@rattlecup/engine";
import { type Variant, variantOf } from "@rattlecup/engine/yahtzee";
import { type ReactElement, useState } from "react";
import type { Opener } from "../../platform/services.ts";
import { SetupScreen } from "../../play/setup/setup-screen.tsx";
import { useShell } from "../../ui/shell.ts";
import { cardChoices } from "./card-choices.tsx";
import { helpFor } from "./help.ts";

/** Yahtzee with dice on the screen, or with real ones. */
type Kind = "yahtzee" | "scorepad";

/** Opens the set-up for either kind of Yahtzee, with the last players, and on a card if one is given. */
export function openSetup(kind: Kind, variant?: Variant): Opener {
  return ({ settings }) => {
    const last = openingSetup(settings, kind);
    const players = last?.players ?? [{ name: DEFAULT_NAME }];
    return <YahtzeeSetup kind={kind} players={players} first={variant ?? variantOf(last ?? {})} />;
  };
}

/** Opens the set-up for Yahtzee with dice on the screen. */
export const open: Opener = openSetup("yahtzee");

interface YahtzeeSetupProps {
  readonly kind: Kind;
  readonly players: readonly Player[];
  /** The card that it opens with. */
  readonly first: Variant;
}

function YahtzeeSetup({ kind, players, first }: YahtzeeSetupProps): ReactElement {
  const { play, settings } = useShell();
  const [variant, setVariant] = useState(first);
  const start = (players: readonly Player[]): void => {
    const game = newGame(kind, { players, ...setupFor(variant) });
    settings.set(lastSetup(kind), game.header.config);
    play({ game });
  };
  const computers = BOT_LEVELS.map((bot) => ({
    bot,
    label: `${BOT_LEVEL_WORDS[bot].title} computer`,
    note: describeLevel(bot, variant),
  }));
  const choices = cardChoices(variant, {
    settings,
    nameWidth: 22,
    other: first,
    setVariant,
    setRules: (rules) => setVariant(variantOf({ rules })),
  });
  return (
    <SetupScreen
      title={gameTitle(kind, variant)}
      players={players}
      computers={kind === "yahtzee" ? computers : []}
      choices={choices}
      help={helpFor(variant)}
      onStart={start}
    />
  );
}
