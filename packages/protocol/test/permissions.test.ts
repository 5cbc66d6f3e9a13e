import { fairDice, startGame } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { allowsRematch, mayRemove, mayStepAway } from "../src/permissions.ts";
import { afterEvent, openRoom } from "../src/reducer.ts";

const SECRET = "0".repeat(64);
const { commitment } = startGame("bunco", { players: ["Ann"] }, { dice: fairDice(SECRET) }).header
  .dice;

const after = (room, event) => afterEvent(room, { time: 0, ...event }, SECRET);
const started = (room) => after(room, { type: "started", seat: 0 });
const away = (room, seat) => after(room, { type: "handed-over", seat });

function played(room, move) {
  const [entry] = room.game.after(move).entries(room.game.length);
  return after(room, { type: "entry", entry });
}

/** Ann hosts, and Bo is her guest. */
function lobbyOf(game, setup, ...others) {
  const opened = openRoom("KTB4XW", { type: "opened", time: 0, game, commitment, setup });
  return [{ name: "Ann" }, { name: "Bo" }, ...others].reduce(
    (room, who, seat) => after(room, { type: "joined", seat, ...who }),
    opened,
  );
}

function finished(start) {
  let room = start;
  while (!room.game.isOver) room = played(room, room.game.legalMoves()[0]);
  return room;
}

const lobby = lobbyOf("bunco", {}, { name: "Pip", bot: "easy" });
const game = started(lobby);
const night = started(lobbyOf("night", { players: ["Ann", "Bo", "Cy", "Di"], realDice: true }));

test("only the host removes, never their own seat, and not from a game that needs it", () => {
  const removable = (room, asker) =>
    room.seats.filter((seat) => mayRemove(room, room.seats[asker], seat)).map(({ name }) => name);
  expect(removable(lobby, 0)).toEqual(["Bo", "Pip"]);
  expect(removable(lobby, 1)).toEqual([]);
  expect(removable(lobby, undefined)).toEqual([]);
  expect(removable(game, 0)).toEqual([]);
  expect(removable(night, 0)).toEqual(["Bo"]);
});

test("a player can step away from a game under way, if another person stays in it", () => {
  const mayAnn = (room) => mayStepAway(room, room.seats[0]);
  expect(mayAnn(game)).toBe(true);
  expect(mayAnn(away(game, 0)), "she has already").toBe(false);
  expect(mayAnn(away(game, 1)), "only computers would be left").toBe(false);
  expect([lobby, finished(game), night].map(mayAnn)).toEqual([false, false, false]);
  expect(mayStepAway(game, undefined), "a watcher").toBe(false);
});

test("a finished game allows a rematch, and a finished night does not", () => {
  expect([lobby, game, finished(game)].map(allowsRematch)).toEqual([false, false, true]);
  const ended = played(played(night, { type: "seat", set: 1, round: 1 }), { type: "end" });
  expect([ended.game.isOver, allowsRematch(ended)]).toEqual([true, false]);
});
