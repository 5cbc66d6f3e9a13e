import { BOT_LEVEL_WORDS } from "@rattlecup/client/coach";
import { DEFAULT_NAME } from "@rattlecup/client/games";
import { BOT_LEVELS, type BotLevel, MAX_PLAYERS, type Player } from "@rattlecup/engine";
import { newComputer } from "@rattlecup/protocol";
import { type ReactNode, useState } from "react";
import { Button, ButtonRow, IconButton } from "../ui/button.tsx";
import { focus } from "../ui/focus.ts";
import { Icon } from "../ui/icon.tsx";
import styles from "./players-editor.module.css";

interface PlayersEditorProps {
  readonly players: readonly Player[];
  readonly onChange: (players: readonly Player[]) => void;
  /** Whether computers can play, and if so whether their level makes a difference. */
  readonly computers?: "alike" | "by-level";
}

/** The players with a name for each who was left without one. */
export function withNames(players: readonly Player[]): Player[] {
  return players.map((player, seat) =>
    player.name.trim() === "" ? { ...player, name: standInName(seat) } : player,
  );
}

function standInName(seat: number): string {
  return seat === 0 ? DEFAULT_NAME : `Player ${seat + 1}`;
}

/** The list of who plays, in order. Pass its players through {@link withNames} to start a game. */
export function PlayersEditor({ players, onChange, computers }: PlayersEditorProps): ReactNode {
  const [addedSeat, setAddedSeat] = useState<number>();
  const isFull = players.length >= MAX_PLAYERS;
  const seats = players.map((player, seat) => ({ player, seat }));
  const addPerson = (): void => {
    setAddedSeat(players.length);
    onChange([...players, { name: "" }]);
  };
  const addComputer = (): void => {
    setAddedSeat(undefined);
    onChange([...players, newComputer(players)]);
  };

  return (
    <fieldset className={styles.editor}>
      <legend>Players</legend>
      {seats.map(({ player, seat }) => (
        <div key={seat} className={styles.player}>
          <input
            aria-label={`Name of ${player.bot ? "computer " : ""}player ${seat + 1}`}
            placeholder={standInName(seat)}
            value={player.name}
            autoComplete="off"
            autoCapitalize="words"
            ref={seat === addedSeat ? focus : undefined}
            onChange={({ target }) =>
              onChange(players.with(seat, { ...player, name: target.value }))
            }
          />
          {player.bot && <Icon name="computer" />}
          {player.bot && computers === "by-level" && (
            <select
              aria-label={`Level of player ${seat + 1}`}
              value={player.bot}
              onChange={({ target }) =>
                onChange(players.with(seat, { ...player, bot: target.value as BotLevel }))
              }
            >
              {BOT_LEVELS.map((level) => (
                <option key={level} value={level}>
                  {BOT_LEVEL_WORDS[level].title}
                </option>
              ))}
            </select>
          )}
          {players.length > 1 && (
            <IconButton
              icon="close"
              label={`Remove player ${seat + 1}`}
              onClick={() => onChange(players.toSpliced(seat, 1))}
            />
          )}
        </div>
      ))}
      <ButtonRow>
        <Button aria-label="Add a person" disabled={isFull} onClick={addPerson}>
          <Icon name="plus" /> Person
        </Button>
        {computers && (
          <Button aria-label="Add a computer" disabled={isFull} onClick={addComputer}>
            <Icon name="plus" /> Computer
          </Button>
        )}
      </ButtonRow>
    </fieldset>
  );
}
