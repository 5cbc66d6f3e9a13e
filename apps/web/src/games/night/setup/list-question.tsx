import type { ListQuestion as Question } from "@rattlecup/client/games/night";
import { type ReactNode, useId, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import styles from "./list-question.module.css";

interface ListQuestionProps {
  readonly question: Question;
  readonly onReply: (chosen: readonly string[]) => void;
}

/** Brings the question into view and under the keys, if one is being asked. */
export function showQuestion(): void {
  const card = document.querySelector<HTMLElement>("[data-question]");
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: "nearest" });
}

/** Asks one question about a list, with the likely reply chosen. */
export function ListQuestion({ question, onReply }: ListQuestionProps): ReactNode {
  const name = useId();
  const takesMany = question.id === "coming";
  // Only the host's own changes are kept, since the choices follow a list as it is typed.
  const [changes, setChanges] = useState<ReadonlyMap<string, boolean>>(new Map());
  const isChosen = (value: string): boolean =>
    changes.get(value) ?? ((takesMany || changes.size === 0) && question.chosen.includes(value));
  const chosen = question.choices.flatMap(({ value }) => (isChosen(value) ? value : []));
  return (
    <div className={styles.question} tabIndex={-1} data-question>
      <fieldset>
        <legend>{question.title}</legend>
        {question.choices.map(({ value, label, samples }) => (
          <label key={value}>
            <input
              type={takesMany ? "checkbox" : "radio"}
              name={name}
              checked={isChosen(value)}
              onChange={({ target }) =>
                setChanges(new Map([...(takesMany ? changes : []), [value, target.checked]]))
              }
            />
            <span>
              <b>{label}</b> <small>{samples.join(", ")}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <Button variant="primary" onClick={() => onReply(chosen)}>
        {takesMany ? "Use these answers" : "Continue"}
      </Button>
    </div>
  );
}
