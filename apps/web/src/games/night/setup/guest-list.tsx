import { faultsOf, type Guest, toggleAll } from "@rattlecup/client/games/night";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../../../ui/button.tsx";
import { classes } from "../../../ui/classes.ts";
import styles from "./guest-list.module.css";

interface GuestListProps {
  readonly guests: readonly Guest[];
  /** How many people are ticked, in a sentence. */
  readonly summary: string;
  /** Whether a question about the list has to be answered before it can be changed. */
  readonly isWaiting: boolean;
  readonly onChange: (guests: readonly Guest[]) => void;
}

/** Everyone who was read or is remembered, each with a tick box and a name that can be corrected. */
export function GuestList({ guests, summary, isWaiting, onChange }: GuestListProps): ReactNode {
  const [removal, setRemoval] = useState<{ before: readonly Guest[]; what: string }>();
  const faults = faultsOf(guests);
  const isAnyHere = guests.some(({ isHere }) => isHere);
  const change = (next: readonly Guest[], what?: string): void => {
    setRemoval(what === undefined ? undefined : { before: guests, what });
    onChange(next);
  };
  const tickAll = (): void => change(toggleAll(guests), isAnyHere ? "the ticks" : undefined);

  return (
    <fieldset className={styles.controls} disabled={isWaiting}>
      <div className={styles.head}>
        <b role="status">{summary}</b>
        {guests.length > 1 && (
          <Button variant="quiet" ignoresDoubleTap onClick={tickAll}>
            {isAnyHere ? "Untick all" : "Tick all"}
          </Button>
        )}
      </div>
      {guests.length > 0 && (
        <ul className={styles.list} aria-label="The list of people">
          {[...guests.entries()].map(([place, guest]) => {
            const { name, isHere, note } = guest;
            const isMarked = faults[place] !== undefined || guest.isPlusOne === true;
            const edit = (changes: Partial<Guest>): void =>
              change(guests.with(place, { ...guest, ...changes }));
            return (
              <li key={place} className={classes(!isHere && styles.away)}>
                <label>
                  <input
                    type="checkbox"
                    aria-label={`${name} is here`}
                    checked={isHere}
                    onChange={() => edit({ isHere: !isHere })}
                  />
                </label>
                <input
                  aria-label={`Name ${place + 1}`}
                  aria-invalid={faults[place] !== undefined}
                  value={name}
                  autoComplete="off"
                  autoCapitalize="words"
                  onChange={({ target }) => edit({ name: target.value })}
                />
                <IconButton
                  icon="close"
                  ignoresDoubleTap
                  label={`Forget ${name}`}
                  onClick={() => change(guests.toSpliced(place, 1), name)}
                />
                {(faults[place] ?? note) && (
                  <small className={classes(isMarked && styles.marked)}>
                    {faults[place] ?? note}
                  </small>
                )}
              </li>
            );
          })}
        </ul>
      )}
      {removal && (
        <Button ignoresDoubleTap onClick={() => change(removal.before)}>
          Bring back {removal.what}
        </Button>
      )}
    </fieldset>
  );
}
