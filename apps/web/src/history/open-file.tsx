import { type Imported, importGame, summarize } from "@rattlecup/client/storage";
import { decodeText, messageOf } from "@rattlecup/client/text";
import { loadGame, MAX_RECORD_SIZE } from "@rattlecup/engine";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { browserStore } from "../storage/browser-store.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { gameHref } from "../ui/places.ts";
import styles from "./history.module.css";

const OUTCOMES: Readonly<Record<Imported["outcome"], string>> = {
  added: "is now in your history.",
  updated: "has brought your copy up to date.",
  "already-here": "was in your history already.",
};

/** Takes a saved game, from this site or the terminal game, into the history. */
export function OpenFile({ onStored }: { onStored: () => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<ReactNode>();
  const open = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (!file) return;
    try {
      const { game, outcome } = await importGame(browserStore, loadGame(await readText(file)));
      setReport(
        <>
          {file.name} {OUTCOMES[outcome]} <a href={gameHref(summarize(game))}>Open the game</a>
        </>,
      );
      onStored();
    } catch (error) {
      setReport(`${file.name} wasn't opened. ${messageOf(error)}`);
    }
    // Otherwise choosing the same file again would do nothing.
    target.value = "";
  };
  return (
    <>
      <Button className={styles.open} onClick={() => input.current?.click()}>
        Open a file
      </Button>
      <input ref={input} type="file" hidden onChange={open} />
      {report && <Notice>{report}</Notice>}
    </>
  );
}

async function readText(file: File): Promise<string> {
  if (file.size > MAX_RECORD_SIZE)
    throw new Error(`It is too large: over ${MAX_RECORD_SIZE / 2 ** 20} MB.`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
