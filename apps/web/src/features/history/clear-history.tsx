import { finishedGames, type GameSummary, gamesToContinue } from "@rattlecup/client/storage";
import { count, messageOf } from "@rattlecup/client/text";
import { type ReactNode, useState } from "react";
import { useCopyStatus } from "../../platform/copy/status.ts";
import { deleteAllWithCopies } from "../../platform/storage/delete-or-give-up.ts";
import { announce } from "../../ui/announce.ts";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./history.module.css";

interface ClearProps {
  readonly summaries: readonly GameSummary[];
  readonly onCleared: () => Promise<void>;
}

/** A button that deletes every game, after asking. */
export function ClearHistory(props: ClearProps): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  if (!props.summaries.some(isBegun)) return null;
  return (
    <>
      <Button className={styles.clear} onClick={() => setIsAsking(true)}>
        Clear the history
      </Button>
      {isAsking && <Question {...props} onClose={() => setIsAsking(false)} />}
    </>
  );
}

function Question({
  summaries,
  onCleared,
  onClose,
}: ClearProps & { onClose: () => void }): ReactNode {
  const [isBusy, setIsBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const { membership } = useCopyStatus();
  const copies = summaries.filter(({ isRoomCopy, isOver }) => isRoomCopy && !isOver);
  const unfinished = gamesToContinue(summaries).length + copies.length;
  const games = count(finishedGames(summaries).length + unfinished, "game");
  const clear = async (): Promise<void> => {
    if (isBusy) return;
    setIsBusy(true);
    try {
      await deleteAllWithCopies(summaries.filter(isBegun).map(({ id }) => id));
      await onCleared();
      onClose();
      announce(`Deleted ${games}.`);
    } catch (error) {
      setProblem(`Nothing was deleted. ${messageOf(error)}`);
      setIsBusy(false);
    }
  };
  return (
    <Dialog title="Clear the history?" onClose={onClose}>
      <p>
        This deletes {games}, finished or not, with your figures and any daily streak.{" "}
        {membership?.copy &&
          `They go from your sealed copy${membership.isShared ? " and your other devices" : ""} too. `}{" "}
        <b>It can't be undone.</b> To keep them in a file, choose Download everything first.
      </p>
      {problem && <Notice>{problem}</Notice>}
      <ButtonRow>
        <Button variant="primary" disabled={isBusy} onClick={onClose}>
          Keep my games
        </Button>
        <Button aria-disabled={isBusy} onClick={clear}>
          {isBusy ? "Deleting…" : `Delete ${games}`}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}

/** A game that a page merely opened is left, because another tab may be about to play it. */
function isBegun({ length, wasSetUp }: GameSummary): boolean {
  return length > 0 || wasSetUp === true;
}
