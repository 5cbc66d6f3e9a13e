import type { Key } from "../platform/terminal/keys.ts";

/** The screen that has the keyboard. */
export interface KeyListener {
  readonly onKey: (key: Key) => void;
  /**
   * If the screen has a text field, this gets whatever is typed or pasted, several characters at a
   * time.
   */
  readonly onText?: (text: string) => void;
}

/** Hands keys to the screen one at a time, so that each sees what the one before it did. */
export class KeyQueue {
  readonly #rerender: () => void;
  readonly #waiting: Key[] = [];
  #listener: KeyListener | undefined;
  #isPaused = false;

  /** `rerender` brings the screen up to date after a key. */
  constructor(rerender: () => void) {
    this.#rerender = rerender;
  }

  readonly listen = (listener: KeyListener): (() => void) => {
    this.#listener = listener;
    // Keys may have been waiting, but they can't be played in the middle of a render.
    if (this.#waiting.length > 0) queueMicrotask(() => this.#drain());
    return () => {
      if (this.#listener === listener) this.#listener = undefined;
    };
  };

  push(keys: readonly Key[]): void {
    for (const key of keys) this.#waiting.push(key);
    this.#drain();
  }

  /** Puts a key at the head of the queue, from within the handling of another. */
  readonly pressNext = (name: string): void => {
    this.#waiting.unshift({ name });
  };

  /** Keeps keys waiting, as while the next screen loads. */
  pause(): void {
    this.#isPaused = true;
  }

  resume(): void {
    this.#isPaused = false;
    this.#drain();
  }

  #drain(): void {
    while (this.#listener && !this.#isPaused) {
      const { onKey, onText } = this.#listener;
      const key = this.#waiting.shift();
      if (!key) return;
      if (onText && key.text !== undefined) onText(key.text + this.#takeText());
      else onKey(key);
      this.#rerender();
    }
  }

  #takeText(): string {
    const end = this.#waiting.findIndex(({ text }) => text === undefined);
    const run = this.#waiting.splice(0, end < 0 ? this.#waiting.length : end);
    return run.map(({ text }) => text).join("");
  }
}
