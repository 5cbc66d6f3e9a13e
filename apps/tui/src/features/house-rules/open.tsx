import type { ReactElement } from "react";
import { HouseRulesScreen } from "../../games/yahtzee/house-rules/house-rules-screen.tsx";
import { openSetup } from "../../games/yahtzee/yahtzee-setup.tsx";
import type { Opener } from "../../platform/services.ts";
import { useShell } from "../../ui/shell.ts";

/** Opens the list of score cards. Choosing one leads to a game's set-up. */
export const open: Opener = () => <HouseRules />;

function HouseRules(): ReactElement {
  const { go, goToMenu } = useShell();
  return (
    <HouseRulesScreen
      verb="play"
      onChoose={(variant) => go(openSetup("yahtzee", variant))}
      onBack={goToMenu}
    />
  );
}
