import { describeHabitCost, describeHabits, type PracticeView } from "@rattlecup/client/practice";
import type { ReactNode } from "react";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { SiteNav } from "../../ui/site-nav.tsx";
import styles from "./practice.module.css";

interface HabitsDialogProps {
  readonly view: PracticeView;
  readonly onName: (name: string) => void;
  readonly onClose: () => void;
}

/** The kinds of mistake that cost one person most, and the choice of whose games to practise. */
export function HabitsDialog({ view, onName, onClose }: HabitsDialogProps): ReactNode {
  const { habits, names, name = "" } = view;
  return (
    <Dialog title="My habits" onClose={onClose}>
      {names.length > 1 && (
        <Choice
          legend="Who is practising?"
          options={names.map((value) => ({ value, label: value }))}
          value={name}
          onChange={onName}
        />
      )}
      <p>{describeHabits(view)}</p>
      {habits.length > 0 && (
        <ol className={styles.habits}>
          {habits.map((habit) => (
            <li key={habit.title}>
              <b>{habit.title}</b> <span>{describeHabitCost(habit)}</span>
            </li>
          ))}
        </ol>
      )}
      <SiteNav />
    </Dialog>
  );
}
