import { fileURLToPath } from "node:url";
import { quoted } from "@rattlecup/client/text";
import type { BotLevel } from "@rattlecup/engine";
import { checkBotMove } from "@rattlecup/engine/solver";
import type { BoxId, YahtzeeMove, YahtzeeState } from "@rattlecup/engine/yahtzee";
import { UsageError } from "../cli/usage-error.ts";
import { BotFault, BotProcess } from "./bot-process.ts";
import type { BotSpec } from "./spec.ts";

const DEFAULT_SECONDS = 10;
const MAX_SECONDS = 86_400;
/** How many times as long the first answer may take, since the bot has to start. */
const FIRST_ANSWER = 3;

/** A bot that is ready to be asked. */
export interface OpenBot {
  readonly name: string;
  /** A level, or a function that gives a legal move or rejects with a sentence about the bot. */
  readonly bot: BotLevel | ((state: YahtzeeState<BoxId>) => Promise<YahtzeeMove<BoxId>>);
  /** Ends its processes. They also end when this one does. */
  close(): void;
}

/** What {@link openBot} may be told. */
export interface BotOptions {
  /** How long an answer may take. By default it is `RATTLECUP_BOT_SECONDS`, or 10. */
  readonly seconds?: number;
  /** The script that runs a module, which the build puts beside this code. */
  readonly host?: URL;
}

/** Makes a bot ready. Its process starts at the first question, and afresh after a failure. */
export function openBot(spec: BotSpec, options: BotOptions = {}): OpenBot {
  const { name } = spec;
  if (spec.kind === "level") return { name, bot: spec.level, close: () => undefined };
  const { seconds = secondsAllowed(), host = new URL("bot-host.js", import.meta.url) } = options;
  const launch = spec.kind === "program" ? spec : { nodeArgs: [fileURLToPath(host), spec.path] };
  const subject = `The bot ${quoted(name)}`;
  let running: BotProcess | undefined;
  let isClosed = false;
  let previous: Promise<unknown> = Promise.resolve();

  const stop = (): void => {
    running?.close();
    running = undefined;
  };
  const ask = async (state: YahtzeeState<BoxId>): Promise<YahtzeeMove<BoxId>> => {
    try {
      if (isClosed) throw new BotFault("was stopped", ".");
      running ??= new BotProcess(launch);
      const limit = running.hasAnswered ? seconds : seconds * FIRST_ANSWER;
      const line = await running.ask(JSON.stringify(state), Number(limit.toPrecision(9)));
      return checkBotMove(state, parseAnswer(line), subject);
    } catch (error) {
      stop();
      if (!(error instanceof BotFault)) throw error;
      throw new Error(`${subject} ${error.message} in turn ${state.round}${error.detail}`);
    }
  };
  return {
    name,
    // A take-back can bring a new question before the last is answered, so they wait in line.
    bot: (state) => {
      const move = previous.then(() => ask(state));
      previous = move.catch(() => undefined);
      return move;
    },
    close: () => {
      isClosed = true;
      stop();
    },
  };
}

function parseAnswer(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    const advice = "print anything but moves on standard error";
    throw new BotFault(`answered ${quoted(line)}`, `, which isn't JSON: ${advice}.`);
  }
}

function secondsAllowed(): number {
  const text = process.env.RATTLECUP_BOT_SECONDS;
  if (!text) return DEFAULT_SECONDS;
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new UsageError(
    `RATTLECUP_BOT_SECONDS must be a number above 0 and up to ${MAX_SECONDS}, not ${quoted(text)}.`,
  );
}
