import { BOT_LEVEL_WORDS } from "@rattlecup/client/coach";
import { DEFAULT_NAME, describeRollForFirst } from "@rattlecup/client/games";
import { startingWith } from "@rattlecup/client/match";
import {
  BOT_LEVELS,
  type BotLevel,
  MAX_PLAYERS,
  type Player,
  rollForFirst,
} from "@rattlecup/engine";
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
    player.name.trim() === "" ? { ...player, name: defaultName(players, seat) } : player,
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function defaultName(players: readonly Player[], seat: number): string {
  // Players change places, so the name that goes with this seat may have moved to another.
  const isFree = (name: string): boolean => players.every((other) => other.name !== name);
  if (seat === 0 && isFree(DEFAULT_NAME)) return DEFAULT_NAME;
  let number = seat + 1;
  while (!isFree(`Player ${number}`)) number += players.length;
  return `Player ${number}`;
}

/** The list of who plays, in order. Pass its players through {@link withNames} to start a game. */
export function PlayersEditor({ players, onChange, computers }: PlayersEditorProps): ReactNode {
  const [addedSeat, setAddedSeat] = useState<number>();
  const isFull = players.length >= MAX_PLAYERS;
  const seats = players.map((player, seat) => ({ player, seat }));
  const [rolled, setRolled] = useState<{ sentence: string; players: readonly Player[] }>();
  const rollForIt = (): void => {
    const named = withNames(players);
    const roll = rollForFirst(named.length);
    const inOrder = startingWith(named, roll.first);
    const names = named.map(({ name }) => name);
    setRolled({ sentence: describeRollForFirst(names, roll), players: inOrder });
    onChange(inOrder);
  };
  const moveUp = (player: Player, seat: number): void =>
    onChange(players.toSpliced(seat, 1).toSpliced(seat - 1, 0, player));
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
      <legend>Players{players.length > 1 && ", in playing order"}</legend>
      {seats.map(({ player, seat }) => (
        <div key={seat} className={styles.player}>
          <input
            aria-label={`Name of ${player.bot ? "computer " : ""}player ${seat + 1}`}
            placeholder={defaultName(players, seat)}
            value={player.name}
            autoComplete="off"
            autoCapitalize="words"
            ref={seat === addedSeat ? focus : undefined}
            onChange={({ target }) =>
              onChange(players.with(seat, { ...player, name: target.value }))
            }
          />
          {player.bot && computers === "alike" && <Icon name="computer" />}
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
          {seat > 0 && (
            <IconButton
              ignoresDoubleTap
              icon="up"
              label={`Move player ${seat + 1} up`}
              onClick={() => moveUp(player, seat)}
            />
          )}
          {players.length > 1 && (
            <IconButton
              ignoresDoubleTap
              icon="close"
              label={`Remove player ${seat + 1}`}
              onClick={() => onChange(players.toSpliced(seat, 1))}
            />
          )}
        </div>
      ))}
      <ButtonRow>
        <Button ignoresDoubleTap aria-label="Add a person" disabled={isFull} onClick={addPerson}>
          <Icon name="plus" /> Person
        </Button>
        {computers && (
          <Button
            ignoresDoubleTap
            aria-label="Add a computer"
            disabled={isFull}
            onClick={addComputer}
          >
            <Icon name="plus" /> Computer
          </Button>
        )}
        {players.length > 1 && (
          <Button ignoresDoubleTap onClick={rollForIt}>
            Roll for who goes first
          </Button>
        )}
      </ButtonRow>
      <p role="status" className={styles.rolled}>
        {rolled?.players === players && (
          <span key={rolled.sentence} ref={bringIntoView}>
            {rolled.sentence}
          </span>
        )}
      </p>
    </fieldset>
  );
}
