import { BOT_LEVELS, type Player } from "@rattlecup/engine";
import { JOKER_RULES } from "@rattlecup/engine/yahtzee";
import { BOT_LEVEL_WORDS, PERFECT_MEANS } from "@rattlecup/table/coach/words";
import { newGame } from "@rattlecup/table/new-game";
import { DEFAULT_NAME } from "@rattlecup/table/words/games";
import { JOKER_RULE_WORDS } from "@rattlecup/table/words/yahtzee";
import { type ReactElement, useState } from "react";
import * as v from "valibot";
import { useShell } from "../app/context.ts";
import type { Opener } from "../app/services.ts";
import { YAHTZEE_HELP } from "../game/rules-help.ts";
import { rememberedPlayers } from "../setup/remembered.ts";
import { SetupScreen } from "../setup/setup-screen.tsx";
import { cycle } from "../ui/bindings.ts";
import { play } from "./local-yahtzee.tsx";

const setupSchema = v.object({ players: rememberedPlayers, rules: v.picklist(JOKER_RULES) });

const COMPUTERS = BOT_LEVELS.map((bot) => ({
  bot,
  label: `${BOT_LEVEL_WORDS[bot].title} computer`,
  note: BOT_LEVEL_WORDS[bot].summary + (bot === "expert" ? `\n${PERFECT_MEANS}` : ""),
}));

/** Opens the set-up for Yahtzee, as it was last time. */
export const open: Opener = ({ settings }) => {
  const first = { players: [{ name: DEFAULT_NAME }], rules: JOKER_RULES[0] };
  return <YahtzeeSetup {...(settings.read("yahtzee", setupSchema) ?? first)} />;
};

function YahtzeeSetup(last: v.InferOutput<typeof setupSchema>): ReactElement {
  const { go, settings } = useShell();
  const [rules, setRules] = useState(last.rules);
  const { title, summary } = JOKER_RULE_WORDS[rules];
  const change = (by: number): void => setRules(cycle(JOKER_RULES, rules, by));
  const start = (players: readonly Player[]): void => {
    const game = newGame("yahtzee", { players, rules });
    settings.write("yahtzee", game.header.config);
    go(play({ game }));
  };
  return (
    <SetupScreen
      title="Yahtzee"
      players={last.players}
      computers={COMPUTERS}
      choices={[{ label: "Joker rules", detail: `‹ ${title} ›`, note: summary, change }]}
      help={YAHTZEE_HELP}
      onStart={start}
    />
  );
}
