import type { ReactNode } from "react";
import { ButtonLink } from "../ui/button.tsx";
import { Die } from "../ui/die.tsx";
import { Notice } from "../ui/notice.tsx";
import styles from "./game-layout.module.css";

/** What fills a {@link GameLayout}. */
export interface GameLayoutProps {
  readonly title: string;
  /** How far the game has got, such as "Round 3 of 13". */
  readonly progress: string;
  /** The buttons at the end of the header. */
  readonly actions: ReactNode;
  readonly status?: ReactNode;
  readonly notice?: string;
  /** The scores: above the tray on a phone, and beside it on a wide screen. */
  readonly sheet: ReactNode;
  /** The tray, or what takes its place. */
  readonly children: ReactNode;
}

/** A header, a sheet and a tray that fill the screen, with the tray always in view. */
export function GameLayout({
  title,
  progress,
  actions,
  status,
  notice,
  sheet,
  children,
}: GameLayoutProps): ReactNode {
  return (
    <div className={styles.frame}>
      <header className={styles.header}>
        <ButtonLink variant="quiet" className={styles.home} href="/" aria-label="Rattlecup home">
          <Die face={5} />
        </ButtonLink>
        <h1>{title}</h1>
        <p key={title}>{progress}</p>
        {actions}
      </header>
      <main className={styles.main}>
        <div className={styles.status}>
          {status}
          {notice && <Notice>{notice}</Notice>}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls by keyboard only what has the focus. */}
        <div className={styles.scroller} tabIndex={0}>
          <div className={styles.sheet}>{sheet}</div>
        </div>
        <div className={styles.tray}>{children}</div>
      </main>
    </div>
  );
}
