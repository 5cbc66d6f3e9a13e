import { BOT_LEVEL_WORDS } from "@rattlecup/client/coach";
import { DEFAULT_NAME, gameTitle } from "@rattlecup/client/games";
import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import { newGame } from "@rattlecup/client/match";
import { lastSetup } from "@rattlecup/client/settings";
import { BOT_LEVELS, type Player } from "@rattlecup/engine";
import { JOKER_RULES } from "@rattlecup/engine/yahtzee";
import type { PlayedKinds } from "@rattlecup/protocol";
import { type ReactElement, useState } from "react";
import type { Opener } from "../../platform/services.ts";
import { SetupScreen } from "../../play/setup/setup-screen.tsx";
import { cycle } from "../../ui/bindings.ts";
import { useShell } from "../../ui/shell.ts";
import { YAHTZEE_HELP } from "./help.ts";

const COMPUTERS = BOT_LEVELS.map((bot) => ({
  bot,
  label: `${BOT_LEVEL_WORDS[bot].title} computer`,
  note: BOT_LEVEL_WORDS[bot].summary,
}));

/** Yahtzee with dice on the screen, or with real ones. */
type Kind = "yahtzee" | "scorepad";

/** Opens the set-up for either kind of Yahtzee, as it was last time. */
export function openSetup(kind: Kind): Opener {
  return ({ settings }) => {
    const first = { players: [{ name: DEFAULT_NAME }], rules: JOKER_RULES[0] };
    return <YahtzeeSetup kind={kind} last={settings.get(lastSetup(kind)) ?? first} />;
  };
}

/** Opens the set-up for Yahtzee with dice on the screen. */
export const open: Opener = openSetup("yahtzee");

function YahtzeeSetup({
  kind,
  last,
}: {
  kind: Kind;
  last: PlayedKinds[Kind]["config"];
}): ReactElement {
  const { play, settings } = useShell();
  const [rules, setRules] = useState(last.rules);
  const { title, summary } = JOKER_RULE_WORDS[rules];
  const change = (by: number): void => setRules(cycle(JOKER_RULES, rules, by));
  const start = (players: readonly Player[]): void => {
    const game = newGame(kind, { players, rules });
    settings.set(lastSetup(kind), game.header.config);
    play({ game });
  };
  return (
    <SetupScreen
      title={gameTitle(kind)}
      players={last.players}
      computers={kind === "yahtzee" ? COMPUTERS : []}
      choices={[{ label: "Joker rules", detail: `‹ ${title} ›`, note: summary, change }]}
      help={YAHTZEE_HELP}
      onStart={start}
    />
  );
}
