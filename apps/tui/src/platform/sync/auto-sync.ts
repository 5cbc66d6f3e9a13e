import { statSync } from "node:fs";
import { join } from "node:path";
import { MEMBERSHIP } from "@rattlecup/client/settings";
import type { SealedCopy } from "@rattlecup/client/sync";
import { exitSoon } from "../cli/exit.ts";
import { warn } from "../cli/failure.ts";
import { ifPossible } from "../storage/files.ts";
import { dataFolder } from "../storage/home.ts";
import { FileLedger } from "../storage/ledger.ts";
import { fileSettings } from "../storage/settings.ts";
import type { Trouble } from "./copy.ts";

const LOOK_EVERY_MS = 2000;
/** How often it tries again after trouble, or asks what other devices have done. */
const ASK_EVERY_MS = 30_000;
/** The longest that a command or an exit waits for the server. */
const PATIENCE_MS = 2000;
/** Each write ends by giving a file its name, which changes the time of its folder. */
const SHARED_FOLDERS = ["games", "settings", "seats"];

/** What the screens show of syncing. */
export interface SyncView {
  /** It goes up whenever something has come from another device. */
  readonly arrivals: number;
  /** A calm line, or else a warning. */
  readonly status?: string;
  readonly notice?: string;
}

/** Keeps a joined terminal up to date by itself. On any other, it loads nothing and sends nothing. */
export class AutoSync {
  readonly #home: string;
  readonly #listeners = new Set<() => void>();
  readonly #stopping = new AbortController();
  #view: SyncView = { arrivals: 0 };
  #copy: SealedCopy | undefined;
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | undefined;
  #trouble: Trouble | undefined;
  #triedAt = 0;
  #news: string | undefined;
  /** How the folders stood at the start, or when the last sync that reached the server began. */
  #syncedStamp: string | undefined;

  constructor(home: string = dataFolder()) {
    this.#home = home;
  }

  readonly getView = (): SyncView => this.#view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** Syncs now in the background, and from then on shortly after each change and now and then. */
  start(): void {
    if (!this.#isWanted()) return;
    this.#syncedStamp = this.#stamp();
    this.#triedAt = Date.now();
    this.#timer = setInterval(() => this.#isDue() && this.#sync(), LOOK_EVERY_MS).unref();
    setImmediate(() => this.#sync());
  }

  /** Asks what is new in the background, unless it has only just done so. */
  refresh(): void {
    if (this.#timer && Date.now() - this.#triedAt > LOOK_EVERY_MS) void this.#sync();
  }

  /** Stops, after a last sync if anything may be unsent. It waits only briefly for the server. */
  async finish(): Promise<void> {
    clearInterval(this.#timer);
    const giveUp = setTimeout(() => this.#stopping.abort(), PATIENCE_MS);
    if (this.#isWanted() && (await this.#mayHaveUnsent())) {
      await this.#running;
      await this.#sync();
    } else if (this.#trouble?.isOutage) this.#trouble = undefined;
    clearTimeout(giveUp);
    this.#stopping.abort();
  }

  /** Prints what went wrong with the last sync, if anything did. */
  tell(): void {
    const { sentences = [], isOutage } = this.#trouble ?? {};
    const later = ["Not synced yet.", ...sentences, "Try `rattlecup sync`."];
    for (const sentence of isOutage ? [later.join(" ")] : sentences) warn(sentence);
    if (this.#trouble && this.#copy?.membership.wasCutOff)
      ifPossible(() => this.#copy?.acknowledge());
  }

  #isWanted(): boolean {
    const { copy, wasCutOff, closing = [] } = fileSettings(this.#home).get(MEMBERSHIP);
    return !!copy || !!wasCutOff || closing.length > 0;
  }

  #isDue(): boolean {
    // Playing on in a game that has gone further elsewhere would split it in two.
    const mayHaveNews = this.#trouble || this.#copy?.membership.isShared;
    if (mayHaveNews && Date.now() - this.#triedAt > ASK_EVERY_MS) return true;
    return !this.#trouble?.isOutage && this.#stamp() !== this.#syncedStamp;
  }

  async #mayHaveUnsent(): Promise<boolean> {
    const marked = await new FileLedger(this.#home).unsent().catch(() => []);
    return marked.length > 0 || this.#stamp() !== this.#syncedStamp;
  }

  #stamp(): string {
    const timeOf = (name: string): unknown =>
      ifPossible(() => statSync(join(this.#home, name)).mtimeMs);
    return SHARED_FOLDERS.map(timeOf).join();
  }

  #sync(): Promise<void> {
    this.#running ??= this.#exchange().finally(() => {
      this.#running = undefined;
    });
    return this.#running;
  }

  async #exchange(): Promise<void> {
    const { copyAt, describeItems, trySync } = await import("./copy.ts");
    this.#copy ??= copyAt(this.#home);
    const [stamp, taken] = [this.#stamp(), new Set<string>()];
    const trouble = await trySync(this.#copy, {
      signal: this.#stopping.signal,
      onTaken: (label) => {
        taken.add(label);
        // An open set-up has to hear at once. Games may be thousands, so they wait until the end.
        if (label.startsWith("setting")) this.#show({ arrivals: this.#view.arrivals + 1 });
      },
    });
    [this.#trouble, this.#triedAt] = [trouble, Date.now()];
    if (!trouble?.isOutage) this.#syncedStamp = stamp;
    const [problem] = trouble?.sentences ?? [];
    if (taken.size > 0) this.#news = `From your other devices: ${describeItems(taken)}.`;
    this.#show({
      arrivals: this.#view.arrivals + Math.min(1, taken.size),
      status: trouble?.isOutage ? `Not synced yet. ${problem}` : this.#news,
      notice: trouble?.isOutage ? undefined : problem,
    });
  }

  #show(changes: Partial<SyncView>): void {
    this.#view = { ...this.#view, ...changes };
    for (const listener of this.#listeners) listener();
  }
}

/** Ends a command that has changed something: a brief sync, with a warning if that fails. */
export async function sendChanges(): Promise<void> {
  const sync = new AutoSync();
  await sync.finish();
  sync.tell();
  exitSoon();
}
