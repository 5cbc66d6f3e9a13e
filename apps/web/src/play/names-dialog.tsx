import { DEFAULT_NAME } from "@rattlecup/client/games";
import { canAddPlayer, type Match, setNames } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import { type Game, MAX_PLAYERS } from "@rattlecup/engine";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/button.tsx";
import { focus } from "../ui/focus.ts";
import { Icon } from "../ui/icon.tsx";
import { FormDialog } from "./form-dialog.tsx";
import styles from "./players-editor.module.css";

interface NamesDialogProps {
  readonly match: Match<Game>;
  readonly onClose: () => void;
}

/** Changes the names in the game in hand. Its scores stay as they are. */
export function NamesDialog({ match, onClose }: NamesDialogProps): ReactNode {
  const { game, renamable } = useMatchView(match);
  const { players } = game.state;
  // By seat, with the newcomers after the players.
  const [typed, setTyped] = useState<ReadonlyMap<number, string>>(new Map());
  const type = (seat: number, name: string): void => setTyped(new Map(typed).set(seat, name));
  const seats = [...new Set([...renamable, ...typed.keys()])];

  const save = (): void => {
    const typedAt = (seat: number): string => typed.get(seat)?.trim() ?? "";
    const names = players.map(({ name }, seat) => typedAt(seat) || name);
    const added = seats.filter((seat) => seat >= players.length).map(typedAt);
    const refusal = setNames(match, [...names, ...added.filter(Boolean)]);
    if (refusal) throw new Error(refusal.message);
  };
  return (
    <FormDialog title="Players" action="Save" onSubmit={save} onClose={onClose}>
      <div className={styles.editor}>
        {seats.map((seat) => {
          const name = players[seat]?.name;
          return (
            <input
              key={seat}
              aria-label={`Name of player ${seat + 1}`}
              placeholder={name ?? "New player"}
              value={typed.get(seat) ?? (name === DEFAULT_NAME ? "" : name)}
              autoComplete="off"
              autoCapitalize="words"
              ref={name === undefined && seat === seats.at(-1) ? focus : undefined}
              onChange={({ target }) => type(seat, target.value)}
            />
          );
        })}
        {canAddPlayer(game) && seats.length < MAX_PLAYERS && (
          <Button ignoresDoubleTap onClick={() => type(seats.length, "")}>
            <Icon name="plus" /> Add a player
          </Button>
        )}
      </div>
      <p>
        The scores stay as they are.
        {seats.length > players.length && " A new player first catches up on the rounds played."}
      </p>
    </FormDialog>
  );
}
