import type { ReactNode } from "react";
import { PAGES } from "./routes.ts";
import styles from "./site-nav.module.css";

/** Links to every page. */
export function SiteNav(): ReactNode {
  return (
    <nav className={styles.nav} aria-label="All pages">
      {PAGES.map(({ href, title }) => (
        <a key={href} href={href}>
          {title}
        </a>
      ))}
    </nav>
  );
}
