import type { Game } from "@rattlecup/engine";
import { type ReactNode, useState } from "react";
import { ButtonLink, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Die } from "../ui/die.tsx";
import { lazyPart } from "../ui/lazy-part.tsx";
import { Notice } from "../ui/notice.tsx";
import styles from "./game-frame.module.css";
import { GameMenu, type GameMenuProps } from "./game-menu.tsx";
import type { NamesDialogProps } from "./names-dialog.tsx";
import { useKeys } from "./use-keys.ts";

const NamesDialog = lazyPart(async () => (await import("./names-dialog.tsx")).NamesDialog<Game>);

interface GameFrameProps extends Pick<GameMenuProps, "match" | "onSetUp" | "onRoom"> {
  /** Adds a player who was forgotten, in a game that allows it. */
  readonly onAddPlayer?: NamesDialogProps<Game>["onAdd"];
  readonly title: string;
  /** How far the game has got, such as "Round 3 of 13". */
  readonly progress: string;
  /** What `?` shows. */
  readonly help: ReactNode;
  readonly status?: ReactNode;
  readonly notice?: string;
  /** The scores: above the tray on a phone, and beside it on a wide screen. */
  readonly sheet: ReactNode;
  /** The tray, or what takes its place. */
  readonly children: ReactNode;
}

/** A game that fills the screen without scrolling, with its help and its menu. */
export function GameFrame({
  title,
  progress,
  help,
  status,
  notice,
  sheet,
  children,
  onAddPlayer,
  ...menu
}: GameFrameProps): ReactNode {
  const [open, setOpen] = useState<"help" | "menu" | "names">();
  const close = (): void => setOpen(undefined);
  useKeys({ "?": () => setOpen("help") });

  return (
    <div className={styles.frame}>
      <header className={styles.header}>
        <ButtonLink variant="quiet" className={styles.home} href="/" aria-label="Rattlecup home">
          <Die face={5} />
        </ButtonLink>
        <h1>{title}</h1>
        <p>{progress}</p>
        <IconButton icon="help" label="Help" onClick={() => setOpen("help")} />
        <IconButton icon="menu" label="Menu" onClick={() => setOpen("menu")} />
      </header>
      <main className={styles.main}>
        <div className={styles.status}>
          {status}
          {notice && <Notice>{notice}</Notice>}
        </div>
        <div className={styles.sheet}>{sheet}</div>
        <div className={styles.tray}>{children}</div>
      </main>
      {open === "help" && (
        <Dialog title="How to play" onClose={close}>
          {help}
        </Dialog>
      )}
      {open === "menu" && <GameMenu {...menu} onNames={() => setOpen("names")} onClose={close} />}
      {open === "names" && <NamesDialog match={menu.match} onAdd={onAddPlayer} onClose={close} />}
    </div>
  );
}
