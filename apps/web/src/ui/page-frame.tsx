import type { ReactNode } from "react";
import { classes } from "./classes.ts";
import { Die } from "./die.tsx";
import styles from "./page-frame.module.css";
import { SiteNav } from "./site-nav.tsx";

interface PageFrameProps {
  readonly title: string;
  /** A sentence under the title. */
  readonly lead?: string;
  /** Buttons for the top right corner. */
  readonly actions?: ReactNode;
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

/** A page that scrolls: the way home, a title, the contents spaced down the felt, and links. */
export function PageFrame({ title, lead, actions, isWide, children }: PageFrameProps): ReactNode {
  return (
    <div className={classes(styles.frame, isWide && styles.wide)}>
      <header className={styles.header}>
        <a className={styles.home} href="/">
          <Die face={5} />
          Rattlecup
        </a>
        {actions}
      </header>
      <main className={styles.main}>
        <div className={styles.title}>
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </div>
        {children}
      </main>
      <footer className={styles.footer}>
        <SiteNav />
      </footer>
    </div>
  );
}
