import type { Game } from "@rattlecup/engine";
import { isOvertakenBy, type MoveOf, playFrom, type Room } from "@rattlecup/protocol";
import { randomId } from "../match/new-game.ts";
import { messageOf } from "../text/words.ts";
import { RoomError } from "./http.ts";
import type { Letter, RoomClient } from "./room-client.ts";

/** A move that was made here, and that the room did not take. */
export interface Loss {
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
  readonly #onChange: (loss?: Loss) => void;
  /** This device's moves since the outbox was last empty. They don't make its later ones stale. */
  readonly #own = new Set<string>();
  #isRunning = false;
  #isSending = false;

  constructor(client: RoomClient, onChange: (loss?: Loss) => void) {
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
      (letter, place) => place > 0 || !hasArrived(letter, room),
    );
    let { game } = room;
    for (const letter of waiting) {
      // A bell rings everywhere at once, when the server tells of it.
      const isShown = me && letter.move.type !== "bell" && !this.#isOvertaken(letter, room);
      const outcome = isShown ? playFrom({ ...room, game }, me, letter.move) : undefined;
      if (outcome?.ok) game = outcome.game as Room["game"];
    }
    return { room: { ...room, game }, pending: waiting.map(({ move }) => move) };
  }

  async #sendAll(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    for (
      let [letter] = this.#client.outbox;
      letter && this.#isRunning;
      [letter] = this.#client.outbox
    ) {
      const failure = await this.#send(letter);
      // A page that is closing gives up its request, and the next page sends it again.
      if (failure === "unanswered") break;
      this.#client.outbox = this.#client.outbox.slice(1);
      if (this.#client.outbox.length === 0) this.#own.clear();
      this.#onChange(failure && { ...failure, move: letter.move });
    }
    this.#isSending = false;
  }

  async #send(letter: Letter): Promise<Omit<Loss, "move"> | "unanswered" | undefined> {
    const { room } = this.#client.getView();
    if (!room?.game) return "unanswered";
    const isOvertaken = this.#isOvertaken(letter, room);
    if (isOvertaken && !hasArrived(letter, room)) return OVERTAKEN;
    try {
      // With the old count, a move that has arrived is answered again, and another's like it is stale.
      await this.#client.deliver(isOvertaken ? letter : { ...letter, at: room.game.length });
      this.#own.add(wordsOf(letter.move));
      return undefined;
    } catch (error) {
      if (!(error instanceof RoomError)) return { code: "", message: messageOf(error) };
      if (error.isPassing) return "unanswered";
      return error.code === "stale" ? OVERTAKEN : { code: error.code, message: error.message };
    }
  }

  #isOvertaken({ at, move }: Letter, room: Room): boolean {
    const [first] = this.#client.outbox;
    return (room.game?.entries(at) ?? []).some(({ move: later }) => {
      const isOwn =
        this.#own.has(wordsOf(later)) ||
        (move !== first?.move && wordsOf(later) === wordsOf(first?.move));
      return !isOwn && isOvertakenBy(room, move, later);
    });
  }
}

function hasArrived({ at, move }: Letter, { game }: Room): boolean {
  return game?.entries(at).some((entry) => wordsOf(entry.move) === wordsOf(move)) ?? false;
}

/** The same for two moves that say the same, in whatever order their fields come. */
function wordsOf(move: object = {}): string {
  return JSON.stringify(move, Object.keys(move).sort());
}
