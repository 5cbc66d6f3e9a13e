import type { ReactNode } from "react";
import styles from "./help.module.css";

interface HelpProps {
  readonly steps: readonly string[];
  /** What each key does, by the name on the key. */
  readonly keys: Readonly<Record<string, string>>;
  /** The part of the rules page that tells the rest. */
  readonly rulesHref: string;
  /** What comes between the steps and the keys. */
  readonly children?: ReactNode;
}

/** A game in a few steps, with its keys. */
export function Help({ steps, keys, rulesHref, children }: HelpProps): ReactNode {
  return (
    <>
      <ol className={styles.steps}>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {children}
      <dl className={styles.keys}>
        {Object.entries({ ...keys, "?": "Help" }).map(([key, action]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <a href={rulesHref}>The full rules, with pictures</a>
    </>
  );
}
