import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import type { Socket } from "node:net";
import { count, printable } from "@rattlecup/client/text";
import { atExit } from "./at-exit.ts";
import { ANSWERS, CANT_RUN, CANT_START } from "./conventions.ts";

/** The most characters that a bot may print for one move, on both streams together. */
const MAX_OUTPUT = 1_000_000;
const KEPT_LOG = 8000;
const SHOWN_LOG = 240;
const IS_WINDOWS = process.platform === "win32";

/** What went wrong with a bot, in two parts, so that the turn can be named between them. */
export class BotFault extends Error {
  readonly detail: string;

  constructor(what: string, detail: string) {
    super(what);
    this.detail = detail;
  }
}

/** A command for the shell, or the arguments for Node that host a module. */
export type Launch = { readonly command: string } | { readonly nodeArgs: readonly string[] };

/** A child process that answers a line with a line. It and all that it starts end when we do. */
export class BotProcess {
  readonly #child: ChildProcess;
  readonly #isProgram: boolean;
  readonly #forgetExit: () => void;
  #unread = "";
  #log = "";
  #printed = 0;
  #hasAnswered = false;
  #isKilled = false;
  #fault: BotFault | undefined;
  #wake: (() => void) | undefined;

  constructor(launch: Launch) {
    this.#isProgram = "command" in launch;
    // In a process group of its own, it can be ended together with whatever a shell started.
    const options = { detached: !IS_WINDOWS, windowsHide: true };
    this.#forgetExit = atExit(() => this.#kill());
    const child =
      "command" in launch
        ? spawn(launch.command, { ...options, shell: true })
        : spawn(process.execPath, launch.nodeArgs, { ...options, stdio: Array(4).fill("pipe") });
    this.#child = child;
    child.unref();
    child.on("error", ({ message }) => this.#fail(new BotFault("couldn't start", `: ${message}.`)));
    // What it started would hold the pipes open.
    child.on("exit", () => this.#kill());
    child.on("close", (status, signal) => {
      // The last answer needs no line break.
      this.#unread += "\n";
      this.#fail(this.#ending(status, signal));
    });
    for (const [descriptor, pipe] of (child.stdio as unknown[] as Socket[]).entries()) {
      // A broken pipe means that the process has ended, which `close` reports.
      pipe.on("error", () => undefined).unref();
      if (descriptor === 0) continue;
      const isAnswer = descriptor === (this.#isProgram ? 1 : ANSWERS);
      pipe.setEncoding("utf8").on("data", (text: string) => this.#take(text, isAnswer));
    }
  }

  /** Whether it has answered before, and so is done with starting. */
  get hasAnswered(): boolean {
    return this.#hasAnswered;
  }

  /** Sends a line, and gives the next one that isn't blank. It rejects with a {@link BotFault}. */
  async ask(line: string, seconds: number): Promise<string> {
    this.#printed = this.#unread.length;
    this.#child.stdin?.write(`${line}\n`);
    let lastLook: NodeJS.Immediate | undefined;
    // If we were stopped or busy, an answer may be waiting in the pipe, so that is read first.
    const timer = setTimeout(() => {
      lastLook = setImmediate(() => this.#fail(this.#silence(seconds)));
    }, seconds * 1000);
    try {
      for (;;) {
        const answer = this.#nextLine();
        if (answer !== undefined) return answer;
        if (this.#fault) throw this.#fault;
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
    } finally {
      clearTimeout(timer);
      clearImmediate(lastLook);
    }
  }

  /** Ends the process and all that it started. */
  close(): void {
    this.#fail(new BotFault("was stopped", "."));
  }

  #nextLine(): string | undefined {
    // This drops blank lines and a byte order mark.
    this.#unread = this.#unread.trimStart();
    const end = this.#unread.indexOf("\n");
    if (end < 0) return undefined;
    const line = this.#unread.slice(0, end).trimEnd();
    this.#unread = this.#unread.slice(end);
    this.#hasAnswered = true;
    return line;
  }

  #take(text: string, isAnswer: boolean): void {
    this.#printed += text.length;
    if (this.#printed > MAX_OUTPUT) {
      this.#unread = "";
      const limit = MAX_OUTPUT.toLocaleString("en");
      this.#fail(new BotFault("printed too much", `: the limit is ${limit} characters a move.`));
    } else if (isAnswer) {
      this.#unread += text;
      this.#wake?.();
    } else this.#log = (this.#log + text).slice(-KEPT_LOG);
  }

  #silence(seconds: number): BotFault {
    const advice = this.#isProgram ? ": end each answer with a line break, and flush it." : ".";
    return new BotFault(`gave no answer within ${count(seconds, "second")}`, advice);
  }

  #ending(status: number | null, signal: string | null): BotFault {
    // A stack's frames would crowd out the error that they follow.
    const lines = this.#log.split(/[\r\n]+/).filter((line) => !/^\s+at |^[\s^~]*$/.test(line));
    const last = lines
      .slice(this.#isProgram ? -3 : -1)
      .join(" ")
      .replace(/\s+/g, " ")
      .trim();
    const shown = printable(last.length > SHOWN_LOG ? `…${last.slice(-SHOWN_LOG)}` : last);
    const words = shown === "" ? "." : `, and last printed "${shown}".`;
    if (!this.#hasAnswered && (status === CANT_START || status === CANT_RUN)) {
      return new BotFault("couldn't start", words);
    }
    if (status === 0) return new BotFault("ended without an answer", words);
    return new BotFault(`crashed with ${signal ?? `exit status ${status}`}`, words);
  }

  #fail(fault: BotFault): void {
    this.#fault ??= fault;
    this.#kill();
    this.#forgetExit();
    for (const pipe of this.#child.stdio) pipe?.destroy();
    this.#wake?.();
  }

  #kill(): void {
    const { pid } = this.#child;
    if (pid === undefined || this.#isKilled) return;
    this.#isKilled = true;
    try {
      if (IS_WINDOWS) spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { windowsHide: true });
      else process.kill(-pid, "SIGKILL");
    } catch {
      // Nothing is left of the group.
    }
  }
}
