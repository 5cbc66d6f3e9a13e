"use client";

import { gameTitle } from "@rattlecup/client/games";
import { createRoom } from "@rattlecup/client/online";
import type { Pace, RoomKind } from "@rattlecup/protocol";
import { ROOM_KINDS, roomRules } from "@rattlecup/protocol";
import { type ReactNode, useState } from "react";
import { MyGames } from "../../play/room/my-games.tsx";
import { NameForm } from "../../play/room/name-form.tsx";
import styles from "../../play/room/online.module.css";
import { PaceChoice } from "../../play/room/pace-choice.tsx";
import { useEnterRoom } from "../../play/room/use-enter-room.ts";
import { useNotSetUp } from "../../play/room/use-not-set-up.ts";
import { Choice } from "../../ui/choice.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { Paper } from "../../ui/paper.tsx";
import { CodeForm } from "./code-form.tsx";

// A game with a roster has a set-up of its own, and is shared from there.
const GAMES = ROOM_KINDS.filter((kind) => roomRules(kind).seating === "open").map((value) => ({
  value,
  label: gameTitle(value),
}));

/** The ways into a room: make one, type a code, or go back to a seat. */
export function OnlinePage(): ReactNode {
  const notSetUp = useNotSetUp();
  if (notSetUp) {
    return (
      <PageFrame title="Play by link">
        <Paper>
          <p role="status">{notSetUp}</p>
          <p>
            Pass it round for <a href="/yahtzee">Yahtzee</a> or <a href="/bunco">Bunco</a>, or run a{" "}
            <a href="/night">Bunco night</a> from it.
          </p>
        </Paper>
      </PageFrame>
    );
  }
  return (
    <PageFrame title="Play by link" lead="Friends join with only a name. Play live, or over days.">
      <MyGames />
      <div className={styles.columns}>
        <NewRoom />
        <div className={styles.stack}>
          <CodeForm />
          <p className={styles.aside}>
            Rolling real dice at a party? <a href="/night">Set up a Bunco night</a>, and share it
            with your guests' phones.
          </p>
        </div>
      </div>
    </PageFrame>
  );
}

function NewRoom(): ReactNode {
  const [game, setGame] = useState<RoomKind>("yahtzee");
  const [pace, setPace] = useState<Pace>("live");
  const { isBusy, problem, enter } = useEnterRoom();
  const create = (name: string): void =>
    enter(() => createRoom(location.origin, { game, name, pace }));
  return (
    <Paper>
      <h2>New room</h2>
      <NameForm action="Make a room" isBusy={isBusy} onSubmit={create}>
        <Choice legend="Game" options={GAMES} value={game} onChange={setGame} />
        <PaceChoice pace={pace} onChange={setPace} />
        {problem && <Notice>{problem}</Notice>}
      </NameForm>
    </Paper>
  );
}
