import type { Match } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import { KEYBOARD_SHORTCUTS, type Setting, SOUND } from "@rattlecup/client/settings";
import type { Game } from "@rattlecup/engine";
import { type ReactNode, useState } from "react";
import { settings } from "../platform/storage/settings.ts";
import { Button, ButtonRow } from "../ui/button.tsx";
import { Toggle } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { SiteNav } from "../ui/site-nav.tsx";
import { playSoundIfOn } from "./use-announce-entry.ts";

/** What a game's menu offers besides the settings and the other pages. */
export interface GameMenuProps {
  readonly match: Match<Game>;
  readonly onSetUp?: () => void;
  readonly onRoom?: () => void;
  /** Switches that only this kind of game has. */
  readonly settings?: ReactNode;
  readonly onNames: () => void;
  readonly onClose: () => void;
}

/** A new game, the players' names, giving up, the settings and the way to every other page. */
export function GameMenu({
  match,
  onSetUp,
  onRoom,
  settings: ownSettings,
  onNames,
  onClose,
}: GameMenuProps): ReactNode {
  const { game, renamable, canGiveUp } = useMatchView(match);
  const giveUp = (): void => {
    onClose();
    match.giveUp();
  };
  const leadTo = (open: () => void) => (): void => {
    onClose();
    open();
  };
  return (
    <Dialog title="Menu" onClose={onClose}>
      {onSetUp && (
        <Button variant="primary" onClick={leadTo(onSetUp)}>
          New game
        </Button>
      )}
      {onRoom && <Button onClick={leadTo(onRoom)}>Your seat and the room</Button>}
      {renamable.length > 0 && (
        <ButtonRow>
          {/* On the left, it is never where a wide screen's Play again appears. */}
          {canGiveUp && <Button onClick={giveUp}>Give up</Button>}
          <Button onClick={onNames}>
            {game.kind === "scorepad" ? "Rename or add players" : "Change a name"}
          </Button>
        </ButtonRow>
      )}
      <div>
        <SettingToggle label="Sound" setting={SOUND} onChange={() => playSoundIfOn("score")} />
        <SettingToggle label="Keyboard shortcuts" setting={KEYBOARD_SHORTCUTS} />
        {ownSettings}
      </div>
      <SiteNav />
    </Dialog>
  );
}

interface SettingToggleProps {
  readonly label: string;
  readonly setting: Setting<boolean>;
  readonly onChange?: () => void;
}

function SettingToggle({ label, setting, onChange }: SettingToggleProps): ReactNode {
  const [isOn, setIsOn] = useState(() => settings.get(setting));
  const change = (value: boolean): void => {
    settings.set(setting, value);
    setIsOn(value);
    onChange?.();
  };
  return <Toggle label={label} isOn={isOn} onChange={change} />;
}
