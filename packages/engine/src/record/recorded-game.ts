import { assertRoll, findRollError } from "../dice/faces.ts";
import type { DiceSource } from "../dice/source.ts";
import { RattlecupError } from "../errors.ts";
import { frozen } from "../frozen.ts";
import type { Game, Outcome } from "./game.ts";
import { isDeterministic, withoutSecret } from "./origin.ts";
import { parse } from "./parse.ts";
import { checkName } from "./players.ts";
import { type Progress, withNamesOf, withUndoStep } from "./progress.ts";
import type { Refusal, RefusalCode } from "./refusal.ts";
import { type DiceRequest, GAME_OVER, type Rules } from "./rules.ts";
import { entrySchema, MAX_ENTRIES, noteSchema } from "./schema.ts";
import type { Entry, GameHeader, GameRecord, GameTypes, Note, Standing } from "./types.ts";

/** What stays the same for a whole game. */
interface GameContext<Types extends GameTypes> {
  readonly rules: Rules<Types>;
  readonly header: GameHeader<Types>;
  readonly source: DiceSource | undefined;
}

type Tally = Omit<Standing, "place">;
type Roll = DiceRequest & { readonly position: readonly number[] };

const NOTE_TYPES: readonly string[] = ["undo", "hint", "rename", "give-up"];

function refuse(code: RefusalCode, message: string): Outcome<never> {
  return { ok: false, refusal: { code, message } };
}

/** Runs any {@link Rules} on a record. Live play and replay take the same path through it. */
export class RecordedGame<Types extends GameTypes> implements Game<Types> {
  readonly kind: Types["kind"];
  readonly state: Types["state"];
  readonly length: number;
  readonly hinted: boolean;
  readonly #context: GameContext<Types>;
  readonly #progress: Progress<Types>;

  constructor(context: GameContext<Types>, progress?: Progress<Types>) {
    const { rules } = context;
    const header = frozen(context.header);
    this.#context = context;
    this.#progress = progress ?? { state: rules.start(header.config), length: 0 };
    this.kind = header.kind;
    this.state = frozen(this.#progress.state);
    this.length = this.#progress.length;
    this.hinted = this.#progress.hinted ?? false;
    Object.freeze(this);
  }

  get header(): GameHeader<Types> {
    const { header } = this.#context;
    const dice = this.isOver ? header.dice : withoutSecret(header.dice);
    return { ...header, dice };
  }

  get isOver(): boolean {
    return this.state.isOver;
  }

  get isGivenUp(): boolean {
    return this.#progress.isGivenUp ?? false;
  }

  get canUndo(): boolean {
    return this.undo().ok;
  }

  get hasRealDice(): boolean {
    const { rules, header } = this.#context;
    return rules.usesRealDice(header.config);
  }

  get #isOnline(): boolean {
    return this.#context.header.dice.kind === "fair";
  }

  playersToMove(): number[] {
    return this.isOver ? [] : this.#context.rules.playersToMove(this.state);
  }

  moverOf(move: Types["move"]): number | undefined {
    const { rules } = this.#context;
    const parsed = rules.parseMove(move);
    return parsed.ok ? rules.mover(this.state, parsed.value) : undefined;
  }

  legalMoves(): Types["move"][] {
    return this.isOver ? [] : this.#context.rules.legalMoves(this.state);
  }

  play(move: Types["move"], player?: number): Outcome<this> {
    const { rules } = this.#context;
    const parsed = rules.parseMove(move);
    if (!parsed.ok) return refuse("malformed-move", parsed.fault);
    const normalized = rules.normalize?.(this.state, parsed.value) ?? parsed.value;
    if (!("type" in normalized)) return { ok: false, refusal: normalized };
    return this.#move(normalized, player, (request) => this.#roll(request));
  }

  after(move: Types["move"]): this {
    const outcome = this.play(move);
    if (!outcome.ok) throw new RattlecupError("illegal-move", outcome.refusal.message);
    return outcome.game;
  }

  undo(): Outcome<this> {
    return this.#undo(this.#progress.undoable?.top.entry);
  }

  noteHint(): Outcome<this> {
    if (this.#isOnline) return refuse("not-online", "There are no hints in an online game.");
    if (this.isOver) return { ok: false, refusal: GAME_OVER };
    return this.#record({ move: { type: "hint" } }, { hinted: true });
  }

  rename(player: number, name: string): Outcome<this> {
    return this.append({ move: { type: "rename", player, name } });
  }

  giveUp(): Outcome<this> {
    if (this.isOver) return { ok: false, refusal: GAME_OVER };
    const state = { ...this.state, isOver: true };
    const undoable = withUndoStep(this.#progress);
    return this.#record({ move: { type: "give-up" } }, { state, undoable, isGivenUp: true });
  }

  append(input: unknown): Outcome<this> {
    const entry = parse(entrySchema, input);
    if (!entry.ok) return refuse("malformed-move", entry.fault);
    const { player, move, faces } = entry.value;
    const note = player === undefined && !faces ? parse(noteSchema, move) : undefined;
    if (note?.ok) return this.#note(note.value);
    if (note && Object(move).type === "rename") return refuse("malformed-move", note.fault);
    const parsed = this.#context.rules.parseMove(move);
    if (!parsed.ok) return refuse("malformed-move", parsed.fault);
    const outcome = this.#move(parsed.value, player, (request) => this.#recheck(request, faces));
    if (outcome.ok && faces && !outcome.entry.faces) {
      return refuse("wrong-dice", "That move rolls no dice.");
    }
    return outcome;
  }

  standings(): Standing[] {
    const { rules, header } = this.#context;
    const resigned = new Set(header.meta.resigned);
    const order = (a: Tally, b: Tally): number =>
      Number(resigned.has(a.player)) - Number(resigned.has(b.player)) || b.total - a.total;
    const totals = rules.totals(this.state);
    const tallies = this.state.players
      .map(({ name }, player) => ({ player, name, total: totals[player] ?? 0 }))
      .sort(order);
    return tallies.map((tally) => ({
      ...tally,
      place: tallies.findIndex((other) => order(other, tally) === 0) + 1,
    }));
  }

  winners(): Standing[] {
    if (!this.isOver || this.isGivenUp) return [];
    return this.standings().filter(({ place }) => place === 1);
  }

  entries(from = 0): Entry<Types["move"] | Note>[] {
    const newestFirst: Entry<Types["move"] | Note>[] = [];
    let link = this.#progress.log;
    for (; link && newestFirst.length < this.length - from; link = link.rest) {
      newestFirst.push(link.top);
    }
    return newestFirst.reverse();
  }

  toRecord(): GameRecord<Types> {
    return { ...this.header, entries: this.entries() };
  }

  #note(note: Note): Outcome<this> {
    if (note.type === "undo") return this.#undo(note.entry);
    if (note.type !== "rename") return note.type === "hint" ? this.noteHint() : this.giveUp();
    const { player, name } = note;
    const { players } = this.state;
    if (!players[player]) return refuse("no-such-target", "There is no such player.");
    const refusal = checkName(name, players.toSpliced(player, 1));
    if (refusal) return { ok: false, refusal };
    const state = { ...this.state, players: players.with(player, { ...players[player], name }) };
    return this.#record({ move: note }, { state });
  }

  #move(
    move: Types["move"],
    claimedPlayer: number | undefined,
    facesFor: (request: Roll) => readonly number[] | Refusal,
  ): Outcome<this> {
    const { rules } = this.#context;
    // Someone out of turn is told so, rather than what is wrong with another player's move.
    const player = rules.mover(this.state, move);
    if (claimedPlayer !== undefined && claimedPlayer !== player && !this.isOver) {
      return refuse("not-your-turn", "It isn't your turn.");
    }
    const refusal = this.isGivenUp ? GAME_OVER : rules.check(this.state, move);
    if (refusal) return { ok: false, refusal };

    const request = rules.diceFor(this.state, move);
    const { rolls = 0 } = this.#progress;
    const faces = request && facesFor({ ...request, position: request.position ?? [rolls] });
    if (faces && "code" in faces) return { ok: false, refusal: faces };

    if (player === undefined && !faces && NOTE_TYPES.includes(move.type))
      return refuse("malformed-move", `The record keeps "${move.type}" for its own entries.`);

    const entry = { ...(player !== undefined && { player }), move, ...(faces && { faces }) };
    return this.#record(entry, {
      state: rules.apply(this.state, entry),
      rolls: faces ? rolls + 1 : rolls,
      undoable: faces ? undefined : withUndoStep(this.#progress),
    });
  }

  #roll({ position, count, sides }: Roll): readonly number[] | Refusal {
    const { source } = this.#context;
    if (!source) return { code: "no-dice", message: "Only this game's server can roll its dice." };
    const faces = source.roll(position, count, sides);
    assertRoll(faces, count, sides);
    return [...faces];
  }

  #recheck(request: Roll, faces: readonly number[] = []): readonly number[] | Refusal {
    const { position, count, sides } = request;
    const fault = findRollError(faces, count, sides);
    if (fault) return { code: "wrong-dice", message: fault };
    const { source, header } = this.#context;
    if (!source || !isDeterministic(header.dice)) return faces;
    const due = source.roll(position, count, sides).join(" ");
    if (due === faces.join(" ")) return faces;
    return { code: "wrong-dice", message: `The dice show ${faces.join(" ")}, but ${due} was due.` };
  }

  #undo(entry: number | undefined): Outcome<this> {
    if (this.#isOnline) return refuse("not-online", "There is no undo in an online game.");
    const { undoable, length } = this.#progress;
    if (!undoable || undoable.top.entry !== entry) {
      const reason = length === 0 ? "There is nothing to undo yet." : "A roll can't be taken back.";
      return refuse("nothing-to-undo", this.hasRealDice ? "There is nothing to undo." : reason);
    }
    const state = withNamesOf(this.state, undoable.top.state);
    const before = { state, undoable: undoable.rest, isGivenUp: false };
    return this.#record({ move: { type: "undo", entry } }, before);
  }

  #record(entry: Entry<Types["move"] | Note>, changes: Partial<Progress<Types>>): Outcome<this> {
    if (this.length >= MAX_ENTRIES) {
      return refuse("record-full", `A game holds at most ${MAX_ENTRIES} moves.`);
    }
    // Only what the move changed is walked: the rest is shared with the state before, and frozen.
    frozen(changes.state, this.state);
    const game = new RecordedGame(this.#context, {
      ...this.#progress,
      ...changes,
      length: this.length + 1,
      log: { top: frozen(entry), rest: this.#progress.log },
    });
    return { ok: true, game: game as this, entry };
  }
}
