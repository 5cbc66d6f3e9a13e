import type { BotLevel, ErrorCode, GameRecord } from "@rattlecup/engine";
import type { Explained, Goal, Position, Review, ReviewOptions } from "@rattlecup/engine/solver";
import type { Card, JokerRule, YahtzeeMove, YahtzeeState } from "@rattlecup/engine/yahtzee";
import type { Trap } from "./traps.ts";

/** Each kind of question that the coach's worker takes, with its answer. */
export interface CoachCalls {
  readonly par: { question: object; answer: number };
  readonly explain: {
    question: { readonly position: Position; readonly goal?: Goal };
    answer: Explained[];
  };
  readonly botMove: {
    question: { readonly state: YahtzeeState; readonly level: BotLevel };
    answer: YahtzeeMove;
  };
  readonly review: {
    question: { readonly record: GameRecord; readonly options?: ReviewOptions };
    answer: Review;
  };
  readonly winChances: { question: { readonly cards: readonly Card[] }; answer: number[] };
  readonly winChancesByTurn: { question: { readonly record: GameRecord }; answer: number[][] };
  readonly trap: { question: { readonly number: number }; answer: Trap };
}

/** A question of any kind, about Yahtzee under one joker rule. */
export type Question = {
  [Kind in keyof CoachCalls]: CoachCalls[Kind]["question"] & {
    readonly kind: Kind;
    readonly rules: JokerRule;
  };
}[keyof CoachCalls];

/** What an app posts to its worker. */
export interface CoachRequest {
  readonly id: number;
  readonly question: Question;
}

/** What the worker posts back. An error has a code if it is the engine's. */
export type CoachReply =
  | { readonly id: number; readonly answer: unknown }
  | {
      readonly id: number;
      readonly error: { readonly message: string; readonly code?: ErrorCode };
    };
