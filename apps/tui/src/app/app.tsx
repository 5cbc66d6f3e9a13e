import { Writable } from "node:stream";
import { messageOf } from "@rattlecup/client/text";
import { type Instance, render } from "ink";
import type { ReactElement } from "react";
import { playGame } from "../game/open-game.ts";
import { openMenu } from "../menu/menu-screen.tsx";
import { type Display, STAGE } from "../terminal/display.ts";
import type { Key } from "../terminal/keys.ts";
import { MessageScreen } from "../ui/message-screen.tsx";
import { type Shell, ShellContext } from "./context.ts";
import { KeyQueue } from "./key-queue.ts";
import type { Opener, Services } from "./services.ts";

/** What an {@link App} runs on. */
export interface AppOptions {
  readonly services: Services;
  readonly first: ReactElement;
  readonly display: Display;
  /** Whether frames are sentences for a screen reader. */
  readonly isSpoken: boolean;
}

/** The running game, apart from any real terminal: keys go in, and frames come out. */
export class App {
  /** Resolves when the player quits, and rejects if a screen fails. */
  readonly ended: Promise<unknown>;
  /** What the last screen left for the player to copy. */
  partingLine: string | undefined;
  readonly #display: Display;
  readonly #shell: Shell;
  readonly #ink: Instance;
  readonly #keys = new KeyQueue(() => this.#ink.rerender(this.#tree()));
  #screen: ReactElement;
  #screensShown = 0;
  #frame: string | undefined;
  #nextDraw: NodeJS.Immediate | undefined;
  #isOver = false;

  constructor({ services, first, display, isSpoken }: AppOptions) {
    this.#display = display;
    this.#screen = first;
    this.#shell = {
      ...services,
      go: (open) => void this.#go(open),
      play: (props) => void this.#go(playGame(props)),
      goToMenu: () => void this.#go(openMenu),
      quit: this.quit,
      setPartingLine: (line) => {
        if (!this.#isOver) this.partingLine = line;
      },
      listen: this.#keys.listen,
    };
    const frames = new Writable({
      decodeStrings: false,
      write: (frame: string, _encoding, done) => {
        this.#drawSoon(frame);
        done();
      },
    });
    // In debug mode Ink writes each frame whole, with no cursor codes, and leaves the rest to us.
    this.#ink = render(this.#tree(), {
      stdout: Object.assign(frames, STAGE) as unknown as NodeJS.WriteStream,
      debug: true,
      patchConsole: false,
      isScreenReaderEnabled: isSpoken,
    });
    this.ended = this.#ink.waitUntilExit().finally(() => {
      this.#stop();
      services.coach.stop();
    });
  }

  readonly press = (keys: readonly Key[]): void => {
    const { fits } = this.#display;
    const end = keys.findIndex(({ name }) => name === "ctrl-c" || (name === "q" && !fits));
    if (fits) this.#keys.push(end < 0 ? keys : keys.slice(0, end));
    if (end >= 0) this.quit();
  };

  readonly quit = (): void => {
    this.#stop();
    // The moves before this key are being stored, and a key handler may be on the stack.
    setImmediate(() => this.#ink.unmount());
  };

  readonly crash = (error: unknown): void => {
    this.#stop();
    this.#ink.unmount(new Error(messageOf(error)));
  };

  #stop(): void {
    this.#isOver = true;
    this.#keys.pause();
    clearImmediate(this.#nextDraw);
  }

  #tree(): ReactElement {
    return (
      <ShellContext key={this.#screensShown} value={this.#shell}>
        {this.#screen}
      </ShellContext>
    );
  }

  async #go(open: Opener): Promise<void> {
    this.#keys.pause();
    let next: ReactElement;
    try {
      // The last screen's moves are stored by then, so the next one finds them.
      await new Promise(setImmediate);
      next = await open(this.#shell);
    } catch (error) {
      next = <MessageScreen title="Sorry" message={messageOf(error)} />;
    }
    if (this.#isOver) return;
    this.#screen = next;
    this.#screensShown++;
    this.#ink.rerender(this.#tree());
    this.#keys.resume();
  }

  /** Drawing waits for moves to be stored, and skips all but the last frame of a burst of keys. */
  #drawSoon(frame: string): void {
    const isFirst = this.#frame === undefined;
    this.#frame = frame;
    if (isFirst) this.#display.draw(frame);
    else if (!this.#isOver) this.#nextDraw ??= setImmediate(() => this.#draw());
  }

  #draw(): void {
    this.#nextDraw = undefined;
    this.#display.draw(this.#frame ?? "");
  }
}
