/** Where an app keeps its settings: JSON values, by name. */
export interface SettingsStore {
  /**
   * The stored value, or nothing if there is none. Throws if there is one that can't be read, with
   * the code `too-new` if a later release wrote it.
   */
  read(name: string): unknown;
  /** Throws if it can't. */
  write(name: string, value: unknown): void;
  /** Keeps what is stored under a name in a place where nothing overwrites it. Throws if it can't. */
  setAside(name: string): void;
}
