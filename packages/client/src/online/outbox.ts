import type { Game } from "@rattlecup/engine";
import { isOvertakenBy, type MoveOf, playFrom, type Room } from "@rattlecup/protocol";
import type { RejectedMove } from "../games/descriptor.ts";
import { randomId } from "../match/new-game.ts";
import { RoomError } from "./http.ts";
import type { RoomClient } from "./room-client.ts";
import { isForOthers, teamsOf } from "./teams.ts";
import type { QueuedMove } from "./ticket.ts";

const OVERTAKEN = { code: "stale", message: "Someone else was first." };
const OTHER_PEOPLE = { code: "other-people", message: "Other people have those seats now." };

/**
 * Sends a device's moves one at a time, in the order made, however long that takes. It is for games
 * with real dice, where a move needs nothing from the server and can be shown at once.
 */
export class Outbox {
  readonly #client: RoomClient;
  readonly #onChange: (rejected?: RejectedMove) => void;
  #isRunning = false;
  #isSending = false;

  constructor(client: RoomClient, onChange: (rejected?: RejectedMove) => void) {
    this.#client = client;
    this.#onChange = onChange;
  }

  /** Sends what waits, including what an earlier page left, until the returned function is called. */
  start(): () => void {
    this.#isRunning = true;
    void this.#sendAll();
    return () => {
      this.#isRunning = false;
    };
  }

  /** Adds a move that {@link Outbox.ahead} allows in that room. */
  post(room: Room, move: MoveOf<Game>): void {
    const { outbox } = this.#client;
    const run = outbox[0] ? runOf(outbox[0].id) : `${randomId()}:`;
    const { game } = this.ahead(room).room;
    const known = room.game?.state.players.length ?? 0;
    // A newcomer's number is not settled until the room has heard of their arrival.
    const teams = teamsOf(room, game, move)?.map((team) =>
      team.map((player) => (player < known ? player : (game?.state.players[player]?.name ?? ""))),
    );
    const queued = { id: run + randomId(), at: room.game?.length ?? 0, move, teams };
    this.#client.outbox = [...outbox, queued];
    this.#onChange();
    void this.#sendAll();
  }

  /** The room as it will be once the moves that are on their way have arrived, and those moves. */
  ahead(room: Room): { room: Room; pending: MoveOf<Game>[] } {
    const { me } = this.#client.getView();
    const waiting = this.#client.outbox.filter((queued) => !this.#hasArrived(queued, room));
    let { game } = room;
    for (const queued of waiting) {
      const isInDate = !this.#isOvertaken(queued, room) && !isForOthers(queued, room, game);
      // A bell rings everywhere at once, when the server tells of it.
      const isShown = me && queued.move.type !== "bell" && isInDate;
      const outcome = isShown ? playFrom({ ...room, game }, me, queued.move) : undefined;
      if (outcome?.ok) game = outcome.game as Room["game"];
    }
    return { room: { ...room, game }, pending: waiting.map(({ move }) => move) };
  }

  async #sendAll(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    for (
      let [queued] = this.#client.outbox;
      queued && this.#isRunning;
      [queued] = this.#client.outbox
    ) {
      const failure = await this.#send(queued);
      // A page that is closing gives up its request, and the next page sends it again.
      if (failure === "unanswered") break;
      this.#client.outbox = this.#client.outbox.slice(1);
      this.#onChange(failure && { ...failure, move: queued.move });
    }
    this.#isSending = false;
  }

  async #send(queued: QueuedMove): Promise<Omit<RejectedMove, "move"> | "unanswered" | undefined> {
    const { room } = this.#client.getView();
    if (!room?.game) return "unanswered";
    if (this.#hasArrived(queued, room)) return undefined;
    if (isForOthers(queued, room, room.game)) return OTHER_PEOPLE;
    try {
      // The count vouches for the entries checked here, and the server checks any that follow.
      const at = this.#isOvertaken(queued, room) ? queued.at : room.game.length;
      await this.#client.deliver({ ...queued, at });
      return undefined;
    } catch (error) {
      // Only a refusal ends the retries, unless the client has been stopped.
      if (!(error instanceof RoomError) || error.isTransient) return "unanswered";
      // A server that doesn't know the seat may only have the wrong database.
      if (error.isGone || error.code === "too-many-guesses") return "unanswered";
      return error.code === "stale" ? OVERTAKEN : { code: error.code, message: error.message };
    }
  }

  #hasArrived({ id, at }: QueuedMove, { game }: Room): boolean {
    return this.#client.origins.slice(at, game?.length).some(({ moveId }) => moveId === id);
  }

  /** A move was made in view of the earlier ones of its run, so only other entries can outdate it. */
  #isOvertaken({ id, at, move, teams }: QueuedMove, room: Room): boolean {
    const { me } = this.#client.getView();
    return (room.game?.entries(at) ?? []).some((later, place) => {
      const { seat, moveId = "" } = this.#client.origins[at + place] ?? {};
      const isOwn = seat === me?.seat && runOf(moveId) === runOf(id);
      // A seating matters only by whom it seats, and a move with teams is checked for that.
      const isChecked = teams !== undefined && !teamsOf(room, room.game, later.move);
      return !isOwn && !isChecked && isOvertakenBy(room, move, later.move);
    });
  }
}

/**
 * Moves that waited in one outbox together are a run, and their ids start alike, up to a colon. A
 * seat's moves with no colon, as older tickets hold them, are one run.
 */
function runOf(id: string): string {
  return id.slice(0, id.indexOf(":") + 1);
}
