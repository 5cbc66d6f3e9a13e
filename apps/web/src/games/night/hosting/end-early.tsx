import { ENDING_EARLY } from "@rattlecup/client/games/night";
import type { Match } from "@rattlecup/client/match";
import type { NightGame } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import styles from "../night.module.css";
import { ConfirmEnd } from "./confirm-end.tsx";

/** Goes straight to the awards, after asking. */
export function EndEarly({ match }: { match: Match<NightGame> }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button className={styles.sheet} onClick={() => setIsAsking(true)}>
        End the night early
      </Button>
      {isAsking && (
        <ConfirmEnd
          reason={ENDING_EARLY}
          onEnd={() => match.play({ type: "end" })}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
