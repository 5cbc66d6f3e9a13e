import { type ReactNode, useState } from "react";
import type { Preference } from "../storage/preference.ts";
import { Button } from "../ui/button.tsx";
import { Toggle } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { SiteNav } from "../ui/site-nav.tsx";
import { keysAreOn, soundIsOn } from "./settings.ts";
import { playIfWanted } from "./use-commentary.ts";

/** What a game's menu offers besides the settings and the other pages. */
export interface GameMenuProps {
  readonly onSetUp?: () => void;
  readonly menu?: ReactNode;
  readonly onClose: () => void;
}

/** A new game, the settings and the way to every other page. */
export function GameMenu({ onSetUp, menu, onClose }: GameMenuProps): ReactNode {
  const setUp = (): void => {
    onClose();
    onSetUp?.();
  };
  return (
    <Dialog title="Menu" onClose={onClose}>
      {onSetUp && (
        <Button variant="primary" onClick={setUp}>
          New game
        </Button>
      )}
      {menu}
      <div>
        <Setting label="Sound" setting={soundIsOn} onChange={() => playIfWanted("score")} />
        <Setting label="Keyboard shortcuts" setting={keysAreOn} />
      </div>
      <SiteNav />
    </Dialog>
  );
}

interface SettingProps {
  readonly label: string;
  readonly setting: Preference<boolean>;
  readonly onChange?: () => void;
}

function Setting({ label, setting, onChange }: SettingProps): ReactNode {
  const [isOn, setIsOn] = useState(setting.get);
  const change = (value: boolean): void => {
    setting.set(value);
    setIsOn(value);
    onChange?.();
  };
  return <Toggle label={label} isOn={isOn} onChange={change} />;
}
