import { describeTurnout, TOO_FEW } from "@rattlecup/client/games/night";
import type { Match } from "@rattlecup/client/match";
import { type NightGame, TABLE_SIZE } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { announce } from "../../../ui/announce.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Paper } from "../../../ui/paper.tsx";
import styles from "../night.module.css";
import { RenameButton } from "../rename-button.tsx";
import { ConfirmEnd } from "./confirm-end.tsx";
import type { Hosting } from "./hosting.ts";
import own from "./people.module.css";

interface PeopleProps extends Hosting {
  readonly rename: Match<NightGame>["rename"];
}

/** Who is here, for correcting names, adding latecomers and marking those who leave or come back. */
export function People({ game, play, rename }: PeopleProps): ReactNode {
  const { players, present, isOver } = game.state;
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();
  const [lastLeaver, setLastLeaver] = useState<number>();

  const arrive = (name: string): void => {
    const refusal = play({ type: "arrive", name });
    setProblem(refusal?.message);
    if (refusal) return;
    setTyped("");
    announce(`${name} is here.`);
  };
  const leave = (player: number): void => {
    setProblem(play({ type: "leave", player })?.message);
    setLastLeaver(undefined);
  };
  const askToLeave = present.length === TABLE_SIZE ? setLastLeaver : leave;
  const byName = players
    .map(({ name }, player) => ({ name, player }))
    .sort((a, b) => a.name.localeCompare(b.name));

  return (
    <Paper className={styles.sheet}>
      <h2>Who is here</h2>
      <p role="status">{describeTurnout(present.length)}</p>
      {!isOver && (
        <>
          <form
            className={own.row}
            onSubmit={(event) => {
              event.preventDefault();
              arrive(typed);
            }}
          >
            <label className={styles.field}>
              A latecomer's name
              <input
                value={typed}
                autoComplete="off"
                onChange={(event) => setTyped(event.target.value)}
              />
            </label>
            <Button type="submit">Add</Button>
          </form>
          <p className={styles.soft}>
            Once a round has begun, coming and going counts from the next.
          </p>
        </>
      )}
      {problem && <Notice>{problem}</Notice>}
      <ul className={own.list}>
        {byName.map(({ name, player }) => {
          const isHere = present.includes(player);
          const change = isHere ? "is leaving" : "is back";
          return (
            <li key={player}>
              {isHere ? <b>{name}</b> : <span className={styles.soft}>{name} has left</span>}
              <RenameButton name={name} onRename={(next) => rename(player, next)} />
              {!isOver && (
                <Button
                  isOnce
                  aria-label={`${name} ${change}`}
                  onClick={() => (isHere ? askToLeave(player) : arrive(name))}
                >
                  {isHere ? "Leaving" : "Back"}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {lastLeaver !== undefined && (
        <ConfirmEnd
          reason={TOO_FEW}
          onEnd={() => leave(lastLeaver)}
          onClose={() => setLastLeaver(undefined)}
        />
      )}
    </Paper>
  );
}
