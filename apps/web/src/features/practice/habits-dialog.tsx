import {
  describeHabitCost,
  describeHabits,
  type Habit,
  type PracticeView,
} from "@rattlecup/client/practice";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { SiteNav } from "../../ui/site-nav.tsx";
import styles from "./practice.module.css";

interface HabitsDialogProps {
  readonly view: PracticeView;
  /** Practises one habit alone, or with none given all of them. */
  readonly onHabit: (habit?: Habit) => void;
  readonly onClose: () => void;
}

/** The kinds of mistake that cost one person most, each of which can be practised alone. */
export function HabitsDialog({ view, onHabit, onClose }: HabitsDialogProps): ReactNode {
  const { habits, focus } = view;
  return (
    <Dialog title="My habits" onClose={onClose}>
      <p>{describeHabits(view)}</p>
      {habits.length > 0 && (
        <ol className={styles.habits}>
          {habits.map((habit) => (
            <li key={habit.habit}>
              <p>
                <b>{habit.title}</b> <span>{describeHabitCost(habit)}</span>
              </p>
              <Button aria-label={`Practise: ${habit.title}`} onClick={() => onHabit(habit.habit)}>
                Practise
              </Button>
            </li>
          ))}
        </ol>
      )}
      {focus && <Button onClick={() => onHabit()}>Practise all habits</Button>}
      <SiteNav />
    </Dialog>
  );
}
