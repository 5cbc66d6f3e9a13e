import type { Game, Refusal } from "@rattlecup/engine";
import type { MoveOf } from "@rattlecup/protocol";
import { playFrom, renamableBy, roomRules } from "@rattlecup/protocol";
import type { RejectedMove } from "../games/descriptor.ts";
import { descriptorOf } from "../games/kinds.ts";
import { canHold, heldAfter, toggled } from "../match/holds.ts";
import type { Match, MatchView } from "../match/match.ts";
import { Observable } from "../match/observable.ts";
import { Outbox } from "./outbox.ts";
import type { RoomClient } from "./room-client.ts";

const WATCHING: Refusal = { code: "not-your-turn", message: "You are watching this game." };
const LEAVE_INSTEAD: Refusal = { code: "not-online", message: "Leave the room instead." };
const ON_ITS_WAY: Refusal = { code: "not-now", message: "Your last move is still on its way." };

/** How a {@link RoomMatch} begins. */
export interface RoomMatchOptions<G extends Game> {
  readonly autoRoll?: boolean;
  /** What to say of the moves that a room did not take. By default it is their reasons. */
  describeRejections?(game: G, rejected: readonly RejectedMove<G>[]): string;
}

/** A room's game, for the ordinary game screens to draw. Make one once the room has a game. */
export class RoomMatch<G extends Game> implements Match<G> {
  readonly #client: RoomClient;
  readonly #view: Observable<MatchView<G>>;
  readonly #outbox: Outbox;
  readonly #isQueued: boolean;
  /** In a game of turns: the move that is on its way, and the game that it was sent for. */
  #sent: { readonly move: MoveOf<G>; readonly from: Game } | undefined;
  /** The moves from the outbox that were not taken, until the next move here or the next round. */
  #rejections: readonly RejectedMove[] = [];
  #autoRoll: ReturnType<typeof setTimeout> | undefined;
  #isRunning = false;
  readonly #options: RoomMatchOptions<Game>;

  constructor(client: RoomClient, options: RoomMatchOptions<G> = {}) {
    const { autoRoll = false } = options;
    this.#options = options;
    const { room } = client.getView();
    this.#client = client;
    this.#isQueued = room !== undefined && roomRules(room.kind).delivery === "queued";
    this.#outbox = new Outbox(client, (rejected) => this.#noteOutbox(rejected));
    this.#view = new Observable({ ...this.#fromRoom(), autoRoll });
  }

  /** Starts following the client, which is connected separately. Returns how to stop. */
  readonly start = (): (() => void) => {
    const unsubscribe = this.#client.subscribe(() => this.#refresh());
    this.#isRunning = true;
    this.#refresh();
    this.#steer();
    const stopSending = this.#outbox.start();
    return () => {
      stopSending();
      unsubscribe();
      this.#isRunning = false;
      this.#steer();
    };
  };

  readonly getView = (): MatchView<G> => this.#view.get();

  readonly subscribe = (listener: () => void): (() => void) => this.#view.subscribe(listener);

  readonly play = (move: MoveOf<G>): Refusal | undefined => {
    const { game } = this.getView();
    const { room, me } = this.#client.getView();
    if (!room || !me) return WATCHING;
    if (this.#isQueued) {
      const refusal = refusalOf(playFrom(this.#outbox.ahead(room).room, me, move));
      if (refusal) return refusal;
      this.#rejections = [];
      this.#outbox.post(room, move);
      return undefined;
    }
    if (game === this.#sent?.from) return ON_ITS_WAY;
    const outcome = playFrom(room, me, move);
    // Only the server can roll, so a legal roll gets as far as asking for dice.
    if (!outcome.ok && outcome.refusal.code !== "no-dice") return outcome.refusal;
    this.#sent = { move, from: game };
    void this.#client.move(move).then((isPlayed) => {
      if (isPlayed || this.#sent?.from !== game) return;
      this.#sent = undefined;
      this.#refresh();
    });
    return undefined;
  };

  readonly toggleHold = (position: number): void =>
    this.setHeld(toggled(this.getView().held, position));

  readonly setHeld = (held: readonly number[]): void => {
    const { game, canAct } = this.getView();
    if (!canAct || !canHold(game, held) || game === this.#sent?.from) return;
    this.#client.holds = { at: game.length, held };
    this.#refresh();
  };

  readonly rename = (player: number, name: string): Refusal | undefined => {
    const { room, me } = this.#client.getView();
    if (!room || !me) return WATCHING;
    const move = { type: "rename", player, name };
    if (this.#isQueued) return this.play(move);
    const refusal = refusalOf(playFrom(room, me, move));
    if (!refusal) void this.#client.move(move);
    return refusal;
  };

  readonly giveUp = (): Refusal | undefined => LEAVE_INSTEAD;

  readonly undo = (): Refusal | undefined => refusalOf(this.getView().game.undo());

  readonly whyNoHint = (): Refusal | undefined => refusalOf(this.getView().game.noteHint());

  readonly noteHint = this.whyNoHint;

  /** The computers keep the same pace for everyone in a room, so `canSkip` is never true. */
  readonly skip = (): void => undefined;

  readonly setAutoRoll = (autoRoll: boolean): void => {
    this.#view.update({ autoRoll });
    this.#steer();
  };

  #fromRoom(before?: MatchView<G>): Omit<MatchView<G>, "autoRoll"> {
    const { room, me, ownSeat, isMyTurn, isLate, verdict, connection, notice } =
      this.#client.getView();
    if (!room?.game) throw new TypeError("A room has a match only once its game has started.");
    const ahead = this.#outbox.ahead(room);
    const game: Game = verdict?.isFair ? verdict.game : (ahead.room.game ?? room.game);
    const { holds } = this.#client;
    const held = holds?.at === game.length ? holds.held : heldAfter<Game>(game, before);
    const mayMove = this.#isQueued ? me !== undefined : isMyTurn;
    const canAct = mayMove && connection !== "closed";
    return {
      game: game as G,
      held,
      computerMoves: room.computerMoves,
      canAct,
      offersUndo: false,
      offersHints: false,
      canUndo: false,
      canGiveUp: false,
      renamable: renamableBy(room, ownSeat),
      canSkip: false,
      isWatching: !me || me.hasResigned,
      isLate: isLate && game === this.#sent?.from,
      pending: game === this.#sent?.from ? [this.#sent.move] : ahead.pending,
      notice: [this.#describeRejections(game), notice].filter(Boolean).join(" ") || undefined,
    };
  }

  #noteOutbox(rejected: RejectedMove | undefined): void {
    if (rejected) this.#rejections = [...this.#rejections, rejected];
    this.#refresh();
  }

  #describeRejections(game: Game): string {
    return (
      this.#options.describeRejections?.(game, this.#rejections) ??
      this.#rejections.map(({ message }) => message).join(" ")
    );
  }

  #refresh(): void {
    const before = this.getView();
    const { game } = this.#client.getView().room ?? {};
    if (game && isNextRound(before, game)) this.#rejections = [];
    const now = this.#fromRoom(before);
    this.#view.update(now);
    if (now.game !== before.game || now.canAct !== before.canAct) this.#steer();
  }

  #steer(): void {
    clearTimeout(this.#autoRoll);
    const { game, autoRoll, canAct } = this.getView();
    const { autoplay } = descriptorOf(game);
    const move = this.#isRunning && autoRoll && canAct && autoplay?.autoRollMove?.(game);
    if (move) this.#autoRoll = setTimeout(() => this.play(move), autoplay?.pause(game));
  }
}

function refusalOf(outcome: ReturnType<Game["undo"]>): Refusal | undefined {
  return outcome.ok ? undefined : outcome.refusal;
}

/** Whether a screen that was up to date sees a round begin. One that is catching up has news to read. */
function isNextRound({ game: before, pending = [] }: MatchView<Game>, game: Game): boolean {
  const rules = descriptorOf(game);
  const isUpToDate = pending.length === 0 && game.length === before.length + 1;
  return isUpToDate && rules.roundOf(game) !== rules.roundOf(before);
}
