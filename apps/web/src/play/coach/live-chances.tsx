import { percent } from "@rattlecup/client/coach";
import { levelOf } from "@rattlecup/client/games";
import { useWinChances } from "@rattlecup/client/react";
import type { BoxId, CardsInPlay } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { browserCoach } from "../../platform/coach/browser-coach.ts";
import styles from "./live-chances.module.css";
import { Thinking } from "./thinking.tsx";

/** A line with everyone's chance of winning. */
export function LiveChances({ state }: { readonly state: CardsInPlay<BoxId> }): ReactNode {
  const { chances, problem } = useWinChances(browserCoach, state);
  return (
    <p className={styles.chances}>
      Chance of winning:{" "}
      {problem ??
        chances?.map((chance, player) => (
          <span key={state.players[player]?.name}>
            <bdi>{state.players[player]?.name}</bdi>
            {levelOf(state.players[player] ?? {})} <b>{percent(chance)}</b>{" "}
          </span>
        )) ?? <Thinking>…</Thinking>}
    </p>
  );
}
