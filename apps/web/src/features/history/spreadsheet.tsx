import type { GameSummary } from "@rattlecup/client/storage";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./history.module.css";

/** A button that downloads a row for each player in each game. */
export function Spreadsheet({ summaries }: { summaries: readonly GameSummary[] }): ReactNode {
  const [hasFailed, setHasFailed] = useState(false);
  const download = async (): Promise<void> => {
    const work = await import("./file-work.tsx").catch(() => undefined);
    setHasFailed(!work);
    await work?.downloadCsv(summaries);
  };
  return (
    <>
      <Button className={styles.clear} data-once onClick={download}>
        Download a spreadsheet (CSV)
      </Button>
      {hasFailed && <Notice>That didn't load. Reload the page to try again.</Notice>}
    </>
  );
}
