import type { Game, Outcome, Refusal } from "@rattlecup/engine";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import type { MoveOf, RemoteSolver } from "@rattlecup/protocol";
import { descriptorOf } from "../games/kinds.ts";
import type { GameStore, Holds } from "../storage/store.ts";
import { messageOf } from "../text/words.ts";
import type { AutoplayHooks } from "./autoplay.ts";
import { isComputersTurn, playWithoutPauses, playWithPauses } from "./autoplay.ts";
import { canHold, heldAfter, heldOnOpening, toggled } from "./holds.ts";
import type { Match, MatchView } from "./match.ts";
import { Observable } from "./observable.ts";
import { awaitsAbsentBot, describeAbsentBots, type OwnBots } from "./own-bots.ts";
import type { Rescue } from "./rescue.ts";
import { Saver } from "./saver.ts";

/** What a {@link LocalMatch} is set up with. */
export interface LocalMatchOptions<G extends Game> {
  readonly game: G;
  readonly store: GameStore;
  /** Whether the game came out of the store, rather than being new or rescued. */
  readonly isStored?: boolean;
  /** Whether someone has just chosen its players, so that it is offered even before a move. */
  readonly wasSetUp?: boolean;
  readonly holds?: Holds;
  /** Chooses the moves of computers that need the solver. */
  readonly coach: RemoteSolver;
  /** Plays the seats of people's own bots. Without its bot, the game stops at such a seat. */
  readonly bots?: OwnBots;
  readonly autoRoll?: boolean;
  readonly rescue?: Rescue;
  /** A sentence to show until the first move. */
  readonly notice?: string;
}

const COMPUTERS_TURN: Refusal = { code: "not-your-turn", message: "The computer is playing." };
const NO_DAILY_HINTS: Refusal = { code: "not-now", message: "The daily game has no hints." };
const DAILY_IS_FINAL: Refusal = { code: "game-over", message: "The daily game's result is final." };
const ONLY_A_COPY: Refusal = {
  code: "not-now",
  message: "This is a game by link, as far as it was seen. Only its room can play it on.",
};
const OVERRULED = "This game moved on in another window, so this one has caught up.";

/** A game played at this device: it saves every move, and plays the computers' turns. */
export class LocalMatch<G extends Game> implements Match<G> {
  readonly #view: Observable<MatchView<G>>;
  readonly #saver: Saver<G>;
  readonly #coach: RemoteSolver;
  readonly #bots: OwnBots;
  #isRunning = false;
  #autoplay: AbortController | undefined;
  #isSkipping = false;
  #saveError: string | undefined;

  constructor({
    game,
    store,
    isStored = false,
    wasSetUp = false,
    holds,
    coach,
    bots = [],
    autoRoll = false,
    rescue,
    notice,
  }: LocalMatchOptions<G>) {
    this.#coach = coach;
    this.#bots = bots;
    const firstNotice = needsItsRoom(game)
      ? ONLY_A_COPY.message
      : (notice ?? describeAbsentBots(game, bots));
    this.#view = new Observable({ ...this.#viewOf(game, holds), autoRoll, notice: firstNotice });
    this.#saver = new Saver(
      store,
      game,
      { isStored, wasSetUp },
      {
        current: this.#view.get,
        adopt: (stored, storedHolds, hasConflict) => this.#adopt(stored, storedHolds, hasConflict),
        report: (trouble) => this.#reportSaving(trouble),
        rescue,
      },
    );
  }

  /** Starts saving, following other copies and playing computer turns. Returns how to stop. */
  readonly start = (): (() => void) => {
    const unfollow = this.#saver.follow();
    this.#isRunning = true;
    this.#scheduleAutoplay(playWithPauses);
    return () => {
      unfollow();
      this.#isRunning = false;
      this.#autoplay?.abort();
    };
  };

  /** Resolves when every move so far is stored, or storing it has failed. */
  readonly settled = (): Promise<void> => this.#saver.settled();

  /** Call it when the app is about to be closed or frozen, which abandons any write under way. */
  readonly rescueUnwritten = (): void => this.#saver.rescueUnwritten();

  readonly getView = (): MatchView<G> => this.#view.get();

  readonly subscribe = (listener: () => void): (() => void) => this.#view.subscribe(listener);

  readonly play = (move: MoveOf<G>): Refusal | undefined => {
    const { game, canSkip } = this.getView();
    const message = awaitsAbsentBot(game, this.#bots) && describeAbsentBots(game, this.#bots);
    if (message && !needsItsRoom(game)) return { code: "not-your-turn", message };
    return canSkip ? COMPUTERS_TURN : this.#take(game.play(move));
  };

  readonly toggleHold = (position: number): void =>
    this.setHeld(toggled(this.getView().held, position));

  readonly setHeld = (held: readonly number[]): void => {
    const { game, canAct } = this.getView();
    if (!canAct || !canHold(game, held)) return;
    this.#view.update({ held });
    this.#saver.saveHolds();
  };

  readonly rename = (player: number, name: string): Refusal | undefined =>
    this.#take(this.getView().game.rename(player, name));

  readonly giveUp = (): Refusal | undefined => this.#take(this.getView().game.giveUp());

  readonly undo = (): Refusal | undefined => this.#take(this.#undone(this.getView().game));

  readonly whyNoHint = (): Refusal | undefined => {
    const { game } = this.getView();
    if (game.header.meta.daily) return NO_DAILY_HINTS;
    if (!game.isOver && isComputersTurn(game)) return COMPUTERS_TURN;
    const outcome = game.noteHint();
    return outcome.ok ? undefined : outcome.refusal;
  };

  readonly noteHint = (): Refusal | undefined => {
    const { game, held } = this.getView();
    const refusal = this.whyNoHint();
    const outcome = game.noteHint();
    if (refusal || game.hinted || !outcome.ok) return refusal;
    this.#view.update({ game: outcome.game, held });
    this.#saver.saveHolds();
    return undefined;
  };

  readonly skip = (): void => {
    // Starting again would throw away the coach's work, so repeated presses might never get through.
    if (!this.getView().canSkip || this.#isSkipping) return;
    this.#scheduleAutoplay(playWithoutPauses);
    this.#isSkipping = true;
  };

  readonly setAutoRoll = (autoRoll: boolean): void => {
    this.#view.update({ autoRoll });
    this.#scheduleAutoplay(playWithPauses);
  };

  #viewOf(game: G, holds?: Holds): Omit<MatchView<G>, "autoRoll"> {
    const isPlayable = !game.isOver && !needsItsRoom(game);
    const canSkip = isPlayable && isComputersTurn(game) && !awaitsAbsentBot(game, this.#bots);
    const { hasUndo, hasHints } = descriptorOf(game);
    return {
      game,
      held: heldOnOpening(game, holds),
      offersUndo: hasUndo,
      offersHints: hasHints && !game.header.meta.daily,
      pending: [],
      canSkip,
      canAct: isPlayable && !isComputersTurn(game),
      botFailure: undefined,
      canUndo: (hasUndo || game.isGivenUp) && this.#undone(game).ok,
      canGiveUp: isPlayable,
      // Everyone has the same record of a game that was played by link.
      renamable: game.header.dice.kind === "fair" ? [] : [...game.state.players.keys()],
    };
  }

  #undone(game: G): Outcome<G> {
    if (game.isGivenUp) return game.undo();
    if (game.isOver && game.header.meta.daily) return { ok: false, refusal: DAILY_IS_FINAL };
    const outcome = game.undo();
    if (!outcome.ok || !isComputersTurn(outcome.game)) return outcome;
    const message = "The computer's move can't be taken back.";
    return { ok: false, refusal: { code: "nothing-to-undo", message } };
  }

  #take(outcome: Outcome<G>): Refusal | undefined {
    if (needsItsRoom(this.getView().game)) return ONLY_A_COPY;
    if (!outcome.ok) return outcome.refusal;
    this.#advance(outcome.game);
    return undefined;
  }

  #advance(game: G): void {
    const before = this.getView();
    const held = heldAfter(game, before);
    const notice = this.#saveError ?? describeAbsentBots(game, this.#bots);
    this.#view.update({ ...this.#viewOf(game), held, notice });
    // Stored holds belong to one length of the record, so those that stay are stored again.
    if (held === before.held && held.length > 0) this.#saver.saveHolds();
    else this.#saver.saveMoves();
    this.#scheduleAutoplay(playWithPauses);
  }

  #adopt(game: G, holds: Holds | undefined, hasConflict: boolean): void {
    const [before, view] = [this.getView(), this.#viewOf(game, holds)];
    const hasMoved = game !== before.game;
    if (!hasMoved && (before.canSkip || view.held.join() === before.held.join())) return;
    this.#view.update({ ...view, ...(hasConflict && { notice: OVERRULED }) });
    if (hasMoved) this.#scheduleAutoplay(playWithPauses);
  }

  #reportSaving(trouble: string | undefined): void {
    if (trouble === this.#saveError) return;
    const { notice } = this.getView();
    const otherNotice = notice === this.#saveError ? undefined : notice;
    this.#saveError = trouble;
    this.#view.update({ notice: trouble ?? otherNotice });
  }

  /**
   * Cancels any automatic move that was waiting, and schedules a new one if the next move is
   * automatic.
   */
  #scheduleAutoplay(style: typeof playWithPauses<G>): void {
    this.#autoplay?.abort();
    this.#isSkipping = false;
    const { game, canAct, canSkip, autoRoll } = this.getView();
    const { autoplay } = descriptorOf(game);
    if (!autoplay || !this.#isRunning) return;
    if (!canSkip && !(canAct && autoRoll && autoplay.autoRollMove)) return;

    this.#autoplay = new AbortController();
    const { signal } = this.#autoplay;
    let botFailure: string | undefined;
    const hooks: AutoplayHooks<G> = {
      choose: (now) => {
        if (!isComputersTurn(now)) return autoplay.autoRollMove?.(now);
        if (awaitsAbsentBot(now, this.#bots)) return undefined;
        const bot = this.#bots[now.playersToMove()[0] ?? -1];
        if (!bot) return autoplay.computersMove(now, this.#coach);
        return bot((now as Game as VariantGame).state).catch((error: unknown) => {
          botFailure = messageOf(error);
          throw error;
        }) as Promise<MoveOf<G>>;
      },
      hold: (held) => this.#view.update({ held }),
      advance: (next) => this.#advance(next),
    };
    style(game, hooks, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.#isSkipping = false;
      const notice = botFailure ?? `The computer couldn't move. ${messageOf(error)}`;
      this.#view.update({ notice, botFailure });
    });
  }
}

/** Only a room's server has the secret that fair dice are rolled from. */
function needsItsRoom({ header, isOver }: Game): boolean {
  return header.dice.kind === "fair" && !isOver;
}
