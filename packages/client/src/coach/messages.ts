import type { BotLevel, ErrorCode, GameRecord } from "@rattlecup/engine";
import type {
  Explained,
  Goal,
  Position,
  Result,
  Review,
  ReviewOptions,
} from "@rattlecup/engine/solver";
import type { BoxId, Card, Variant, YahtzeeMove, YahtzeeState } from "@rattlecup/engine/yahtzee";
import type { Yardstick } from "../stats/measure.ts";
import type { Trap } from "./traps.ts";

/** Each kind of question that the coach's worker takes, with its answer. */
export interface CoachCalls {
  readonly par: { question: object; answer: number };
  readonly explain: {
    question: { readonly position: Position<BoxId>; readonly goal?: Goal<BoxId> };
    answer: Explained<BoxId>[];
  };
  readonly resultsNeeded: {
    question: { readonly position: Position<BoxId>; readonly goal: Goal<BoxId> };
    answer: Result<BoxId>[];
  };
  readonly botMove: {
    question: { readonly state: YahtzeeState<BoxId>; readonly level: BotLevel };
    answer: YahtzeeMove<BoxId>;
  };
  readonly review: {
    question: { readonly record: GameRecord; readonly options?: ReviewOptions };
    answer: Review<BoxId>;
  };
  readonly winChances: { question: { readonly cards: readonly Card<BoxId>[] }; answer: number[] };
  readonly winChancesByTurn: { question: { readonly record: GameRecord }; answer: number[][] };
  readonly yardstick: { question: object; answer: Yardstick };
  readonly trap: { question: { readonly number: number }; answer: Trap };
}

/** A question of any kind, about one variant. */
export type Question = {
  [Kind in keyof CoachCalls]: CoachCalls[Kind]["question"] & {
    readonly kind: Kind;
    readonly variant: Variant;
  };
}[keyof CoachCalls];

/** What an app posts to its worker. */
export interface CoachRequest {
  readonly id: number;
  readonly question: Question;
}

/**
 * What the worker posts back: how much of a variant it has solved, an answer, or an error. An error
 * has a code if it is the engine's.
 */
export type CoachReply =
  | { readonly solved: number }
  | { readonly id: number; readonly answer: unknown }
  | {
      readonly id: number;
      readonly error: { readonly message: string; readonly code?: ErrorCode };
    };
