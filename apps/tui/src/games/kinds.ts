import type { GameKind } from "@rattlecup/engine";
import type { TerminalGame } from "../play/descriptor.ts";
import { buncoInTerminal } from "./bunco/descriptor.ts";
import { nightInTerminal } from "./night/descriptor.ts";
import { scorepadInTerminal } from "./scorepad/descriptor.ts";
import { yahtzeeInTerminal } from "./yahtzee/descriptor.ts";

/** Every kind of game, in the order of the menu. */
export const TERMINAL_GAMES: { readonly [Kind in GameKind]: TerminalGame<Kind> } = {
  yahtzee: yahtzeeInTerminal,
  bunco: buncoInTerminal,
  night: nightInTerminal,
  scorepad: scorepadInTerminal,
};
