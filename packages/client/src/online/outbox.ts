import type { Game } from "@rattlecup/engine";
import { isOvertakenBy, type MoveOf, playFrom, type Room } from "@rattlecup/protocol";
import { randomId } from "../match/new-game.ts";
import { RoomError } from "./http.ts";
import type { QueuedMove, RoomClient } from "./room-client.ts";

/** A move that was made here, and that the room did not take. */
export interface RejectedMove {
  readonly move: MoveOf<Game>;
  readonly code: string;
  readonly message: string;
}

const OVERTAKEN = { code: "stale", message: "Someone else was first." };

/**
 * Sends a device's moves one at a time, in the order made, however long that takes. It is for games
 * with real dice, where a move needs nothing from the server and can be shown at once.
 */
export class Outbox {
  readonly #client: RoomClient;
  readonly #onChange: (rejected?: RejectedMove) => void;
  /** This device's moves since the outbox was last empty. They don't make its later ones stale. */
  readonly #own = new Set<string>();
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

  /** Adds a move that {@link Outbox.ahead} allows. */
  post(move: MoveOf<Game>): void {
    const at = this.#client.getView().room?.game?.length ?? 0;
    this.#client.outbox = [...this.#client.outbox, { id: randomId(), at, move }];
    this.#onChange();
    void this.#sendAll();
  }

  /** The room as it will be once the moves that are on their way have arrived, and those moves. */
  ahead(room: Room): { room: Room; pending: MoveOf<Game>[] } {
    const { me } = this.#client.getView();
    const waiting = this.#client.outbox.filter(
      (queued, place) => place > 0 || !hasArrived(queued, room),
    );
    let { game } = room;
    for (const queued of waiting) {
      // A bell rings everywhere at once, when the server tells of it.
      const isShown = me && queued.move.type !== "bell" && !this.#isOvertaken(queued, room);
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
      if (this.#client.outbox.length === 0) this.#own.clear();
      this.#onChange(failure && { ...failure, move: queued.move });
    }
    this.#isSending = false;
  }

  async #send(queued: QueuedMove): Promise<Omit<RejectedMove, "move"> | "unanswered" | undefined> {
    const { room } = this.#client.getView();
    if (!room?.game) return "unanswered";
    const isOvertaken = this.#isOvertaken(queued, room);
    if (isOvertaken && !hasArrived(queued, room)) return OVERTAKEN;
    try {
      // With the old count, a move that has arrived is answered again, and another's like it is stale.
      await this.#client.deliver(isOvertaken ? queued : { ...queued, at: room.game.length });
      this.#own.add(keyOf(queued.move));
      return undefined;
    } catch (error) {
      // Only a refusal ends the retries, unless the client has been stopped.
      if (!(error instanceof RoomError) || error.isTransient) return "unanswered";
      return error.code === "stale" ? OVERTAKEN : { code: error.code, message: error.message };
    }
  }

  #isOvertaken({ at, move }: QueuedMove, room: Room): boolean {
    const [first] = this.#client.outbox;
    return (room.game?.entries(at) ?? []).some(({ move: later }) => {
      const isOwn =
        this.#own.has(keyOf(later)) ||
        (move !== first?.move && keyOf(later) === keyOf(first?.move));
      return !isOwn && isOvertakenBy(room, move, later);
    });
  }
}

function hasArrived({ at, move }: QueuedMove, { game }: Room): boolean {
  return game?.entries(at).some((entry) => keyOf(entry.move) === keyOf(move)) ?? false;
}

/** The same for two moves that say the same, in whatever order their fields come. */
function keyOf(move: object = {}): string {
  return JSON.stringify(move, Object.keys(move).sort());
}
