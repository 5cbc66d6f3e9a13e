import { isSameName, parseName } from "@rattlecup/engine";
import type { ReactElement } from "react";
import type { Opener } from "../../platform/services.ts";
import { AskScreen } from "../../ui/ask-screen.tsx";
import { useShell } from "../../ui/shell.ts";
import { connecting } from "./connecting.tsx";
import { TITLE } from "./help.ts";

interface NameScreenProps {
  /** The names that are in the room already. */
  readonly taken?: readonly string[];
  readonly next: (name: string) => Opener;
}

/** Asks for a name, until it gets one that can be used. */
export function NameScreen({ taken = [], next }: NameScreenProps): ReactElement {
  const { go, goToMenu } = useShell();
  const answer = (typed: string): void => {
    const name = parseName(typed);
    if (taken.some((other) => isSameName(other, name))) {
      throw new Error(`${name} has joined already: add an initial.`);
    }
    go(connecting(next(name)));
  };
  return (
    <AskScreen title={TITLE} question="What is your name?" onAnswer={answer} onCancel={goToMenu} />
  );
}
