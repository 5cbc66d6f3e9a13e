import type { ReactNode } from "react";

/** A name as `shortNames` has cut it. A screen reader and a pointer get the whole of it. */
export function ShortName({ name, label }: { name?: string; label?: string }): ReactNode {
  if (label === name) return <bdi>{name}</bdi>;
  return (
    <>
      <bdi aria-hidden="true" title={name}>
        {label}
      </bdi>
      <span className="unseen">{name}</span>
    </>
  );
}
