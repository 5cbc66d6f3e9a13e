import { isSameName, parseName } from "@rattlecup/engine";
import { nameSchema } from "@rattlecup/protocol";
import type { ReactElement } from "react";
import * as v from "valibot";
import type { Opener } from "../../platform/services.ts";
import type { Settings } from "../../platform/storage/settings.ts";
import { AskScreen } from "../../ui/ask-screen.tsx";
import { useShell } from "../../ui/shell.ts";
import { connecting } from "./connecting.tsx";
import { TITLE } from "./help.ts";

const SETTING = "online";

/** The name that was last used in a room. */
export function rememberedName(settings: Settings): string | undefined {
  return settings.read(SETTING, v.object({ name: nameSchema }))?.name;
}

/** Keeps a name for the next room. */
export function rememberName(settings: Settings, name: string): void {
  settings.write(SETTING, { name });
}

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
