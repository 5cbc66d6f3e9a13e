import type { BotLevel, ErrorCode, GameRecord } from "@rattlecup/engine";
import type { Advice, Position, Review } from "@rattlecup/engine/solver";
import type { JokerRule, YahtzeeMove, YahtzeeState } from "@rattlecup/engine/yahtzee";

/** Each kind of question that the coach's worker takes, with its answer. */
export interface Exchanges {
  readonly par: { question: object; answer: number };
  readonly advise: { question: { readonly position: Position }; answer: Advice[] };
  readonly botMove: {
    question: { readonly state: YahtzeeState; readonly level: BotLevel };
    answer: YahtzeeMove;
  };
  readonly review: { question: { readonly record: GameRecord }; answer: Review };
}

/** A question of any kind, about Yahtzee under one joker rule. */
export type Question = {
  [Kind in keyof Exchanges]: Exchanges[Kind]["question"] & {
    readonly kind: Kind;
    readonly rules: JokerRule;
  };
}[keyof Exchanges];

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
