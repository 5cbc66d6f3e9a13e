import { count } from "@rattlecup/client/text";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { askToPersist } from "../../platform/storage/persistence.ts";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./history.module.css";

type Work = typeof import("./file-work.tsx");
type Task = (work: Work, onProgress: (games: number) => void) => Promise<ReactNode>;

/** A short download is over before the second tap of a double tap comes. */
const DOUBLE_TAP_MS = 1000;
const PROGRESS_STEP = 50;
const NOT_LOADED = <Notice>That didn't load. Reload the page to try again.</Notice>;

/** The ways out of this browser and into it: one file of everything, or of a single game. */
export function Files({ onStored }: { onStored: () => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const lastDownload = useRef(-DOUBLE_TAP_MS);
  const [isBusy, setIsBusy] = useState(false);
  const [report, setReport] = useState<ReactNode>();

  const run = async (task: Task): Promise<void> => {
    const showProgress = (games: number): void => {
      if (games === 0 || games % PROGRESS_STEP > 0) return;
      setReport(<p>{count(games, "game")} so far. Keep this page open.</p>);
    };
    setIsBusy(true);
    setReport(undefined);
    const work = await import("./file-work.tsx").catch(() => undefined);
    setReport(work ? await task(work, showProgress) : NOT_LOADED);
    setIsBusy(false);
    void askToPersist();
  };
  const download = ({ timeStamp }: { timeStamp: number }): void => {
    if (isBusy || timeStamp - lastDownload.current < DOUBLE_TAP_MS) return;
    lastDownload.current = timeStamp;
    void run((work, onProgress) => work.downloadEverything(onProgress));
  };
  const open = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (!file) return;
    await run((work, onProgress) => work.importFile(file, onProgress));
    onStored();
    // Otherwise choosing the same file again would do nothing.
    target.value = "";
  };

  return (
    <>
      <div className={styles.files}>
        <ButtonRow>
          <Button aria-disabled={isBusy} onClick={download}>
            Download everything
          </Button>
          <Button aria-disabled={isBusy} onClick={() => isBusy || input.current?.click()}>
            Open a file
          </Button>
        </ButtonRow>
      </div>
      <input ref={input} type="file" hidden onChange={open} />
      {report}
    </>
  );
}
