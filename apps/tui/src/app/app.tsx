import { Writable } from "node:stream";
import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@rattlecup/client/text";
import { type Instance, render } from "ink";
import type { ReactElement } from "react";
import { openMenu } from "../features/menu/menu-screen.tsx";
import { playGame } from "../games/open-game.ts";
import type { Opener, Services } from "../platform/services.ts";
import { type Display, type Size, VIEWPORT } from "../platform/terminal/display.ts";
import type { Key } from "../platform/terminal/keys.ts";
import { ClickTargets } from "../ui/click-targets.ts";
import { KeyQueue } from "../ui/key-queue.ts";
import { MessageScreen } from "../ui/message-screen.tsx";
import { type Shell, ShellContext } from "../ui/shell.ts";
import { ViewportContext } from "../ui/viewport.ts";

/** What an {@link App} runs on. */
export interface AppOptions {
  readonly services: Services;
  readonly first: ReactElement;
  readonly display: Display;
  /** Whether frames are sentences for a screen reader. */
  readonly isScreenReader: boolean;
  /** Gives the terminal to the shell, and returns when the game is continued. */
  readonly suspend?: () => void;
}

/** The running game, apart from any real terminal: keys go in, and frames come out. */
export class App {
  /** Resolves when the player quits, and rejects if a screen fails. */
  readonly ended: Promise<unknown>;
  /** What the last screen left for the player to copy. */
  exitMessage: string | undefined;
  readonly #display: Display;
  readonly #shell: Shell;
  readonly #suspend: (() => void) | undefined;
  readonly #frames: Writable;
  readonly #ink: Instance;
  readonly #keys = new KeyQueue(() => this.#ink.rerender(this.#tree()));
  #screen: ReactElement;
  #viewport: Size = VIEWPORT;
  #screensShown = 0;
  #frame: string | undefined;
  #nextDraw: NodeJS.Immediate | undefined;
  #isOver = false;

  constructor({ services, first, display, isScreenReader, suspend }: AppOptions) {
    this.#suspend = suspend;
    this.#display = display;
    this.#screen = first;
    this.#shell = {
      ...services,
      go: (open) => void this.#go(open),
      play: (props) => void this.#go(playGame(props)),
      goToMenu: () => void this.#go(openMenu),
      quit: this.quit,
      setExitMessage: (line) => {
        if (!this.#isOver) this.exitMessage = line;
      },
      listen: this.#keys.listen,
      pressNext: this.#keys.pressNext,
      clickTargets: new ClickTargets(),
      copy: (text) => display.copy(text),
    };
    this.#frames = new Writable({
      decodeStrings: false,
      write: (frame: string, _encoding, done) => {
        this.#drawSoon(frame);
        done();
      },
    });
    // In debug mode Ink writes each frame whole, with no cursor codes, and leaves the rest to us.
    this.#ink = render(this.#tree(), {
      stdout: Object.assign(this.#frames, display.viewport) as unknown as NodeJS.WriteStream,
      debug: true,
      patchConsole: false,
      isScreenReaderEnabled: isScreenReader,
    });
    this.ended = this.#ink.waitUntilExit().finally(() => {
      this.#stop();
      services.coach.stop();
    });
  }

  readonly press = (keys: readonly Key[]): void => {
    const { fits } = this.#display;
    const end = keys.findIndex(({ name }) => /^ctrl-[cz]$/.test(name) || (name === "q" && !fits));
    const before = end < 0 ? keys : keys.slice(0, end);
    if (fits) this.#keys.push(before.map((key) => this.#onViewport(key)));
    // As in a shell, what was typed after Ctrl-Z is dropped. The moves before it are stored first.
    if (keys[end]?.name === "ctrl-z") setImmediate(() => this.#isOver || this.#suspend?.());
    else if (end >= 0) this.quit();
  };

  /** Lays the screen out again, for a window whose size has changed. */
  readonly resize = (): void => {
    if (this.#isOver) return;
    Object.assign(this.#frames, this.#display.viewport);
    this.#ink.rerender(this.#tree());
    this.#drawSoon(this.#frame ?? "");
  };

  readonly quit = (): void => {
    this.#stop();
    // Wait a moment first: earlier moves are still being stored, and a key handler may still be
    // running.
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

  #onViewport(key: Key): Key {
    return key.at ? { ...key, at: this.#display.locate(key.at) } : key;
  }

  #tree(): ReactElement {
    const { viewport } = this.#display;
    // The same object as before, if it can be, so that screens are drawn again only when need be.
    if (!isDeepStrictEqual(viewport, this.#viewport)) this.#viewport = viewport;
    return (
      <ShellContext key={this.#screensShown} value={this.#shell}>
        <ViewportContext value={this.#viewport}>{this.#screen}</ViewportContext>
      </ShellContext>
    );
  }

  async #go(open: Opener): Promise<void> {
    this.#keys.pause();
    let next: ReactElement;
    try {
      // By the time this runs, the last screen's moves are stored, so the next screen can read
      // them.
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
