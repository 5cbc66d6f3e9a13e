import { type ReactNode, useState } from "react";
import { IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { lazyComponent } from "../ui/lazy-component.tsx";
import { GameLayout, type GameLayoutProps } from "./game-layout.tsx";
import { GameMenu, type GameMenuProps } from "./game-menu.tsx";
import { useKeys } from "./use-keys.ts";

const NamesDialog = lazyComponent(async () => (await import("./names-dialog.tsx")).NamesDialog);

interface GameFrameProps
  extends Pick<GameMenuProps, "match" | "onSetUp" | "onRoom" | "settings">,
    Omit<GameLayoutProps, "actions"> {
  /** What `?` shows. */
  readonly help: ReactNode;
}

/** A game's screen, with its help and its menu. */
export function GameFrame({
  title,
  progress,
  help,
  status,
  notice,
  sheet,
  children,
  ...menu
}: GameFrameProps): ReactNode {
  const [open, setOpen] = useState<"help" | "menu" | "names">();
  const close = (): void => setOpen(undefined);
  useKeys({ "?": () => setOpen("help") });

  const actions = (
    <>
      <IconButton icon="help" label="Help" onClick={() => setOpen("help")} />
      <IconButton icon="menu" label="Menu" onClick={() => setOpen("menu")} />
    </>
  );

  return (
    <>
      <GameLayout {...{ title, progress, actions, status, notice, sheet }}>{children}</GameLayout>
      {open === "help" && (
        <Dialog title="How to play" onClose={close}>
          {help}
        </Dialog>
      )}
      {open === "menu" && <GameMenu {...menu} onNames={() => setOpen("names")} onClose={close} />}
      {open === "names" && <NamesDialog match={menu.match} onClose={close} />}
    </>
  );
}
