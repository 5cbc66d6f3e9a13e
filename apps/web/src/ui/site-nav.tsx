import type { ReactNode } from "react";
import { PLACES } from "./places.ts";
import styles from "./site-nav.module.css";

/** Links to every page. */
export function SiteNav(): ReactNode {
  return (
    <nav className={styles.nav} aria-label="All pages">
      {PLACES.map(({ href, title }) => (
        <a key={href} href={href}>
          {title}
        </a>
      ))}
    </nav>
  );
}
