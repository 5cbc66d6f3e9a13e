import type { Entry, GameTypes, Note } from "./types.ts";

/** A list that shares its tail with earlier games, so that adding to it copies nothing. */
export interface Stack<Item> {
  readonly top: Item;
  readonly rest: Stack<Item> | undefined;
}

/** What an entry changes. */
export interface Progress<Types extends GameTypes> {
  readonly state: Types["state"];
  readonly length: number;
  /** How many of the entries rolled dice. An undo never reaches back past one. */
  readonly rolls?: number;
  readonly hinted?: boolean;
  readonly isGivenUp?: boolean;
  readonly log?: Stack<Entry<Types["move"] | Note>>;
  /** The moves since the latest roll, each with the state before it. */
  readonly undoable?: Stack<{ readonly entry: number; readonly state: Types["state"] }>;
}

/** What can be undone once the next entry, which rolls no dice, has been added. */
export function withUndoStep<Types extends GameTypes>({
  length,
  state,
  undoable,
}: Progress<Types>): Progress<Types>["undoable"] {
  return { top: { entry: length, state }, rest: undoable };
}

/** An earlier state, with the names that its players have taken since. */
export function withNamesOf<State extends GameTypes["state"]>(now: State, earlier: State): State {
  const players = earlier.players.map((player, index) => now.players[index] ?? player);
  return { ...earlier, players };
}
