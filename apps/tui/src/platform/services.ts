import type { Coach } from "@rattlecup/client/coach";
import type { Settings } from "@rattlecup/client/settings";
import type { ReactElement } from "react";
import type { SeatedBots } from "./bots/seated.ts";
import { createCoach } from "./coach/create-coach.ts";
import { FileStore } from "./storage/file-store.ts";
import { fileSettings } from "./storage/settings.ts";
import { Tickets } from "./storage/tickets.ts";
import { AutoSync } from "./sync/auto-sync.ts";

/** What outlives any one screen. */
export interface Services {
  readonly store: FileStore;
  readonly settings: Settings;
  readonly tickets: Tickets;
  readonly coach: Coach;
  readonly sync: AutoSync;
  readonly bots: SeatedBots;
}

/**
 * Makes a screen, loading its code and its data if need be. The message of any error is shown to
 * the player.
 */
export type Opener = (services: Services) => ReactElement | Promise<ReactElement>;

/** The services for a data folder, which is the user's own unless another is given. */
export function createServices(home?: string, coach: Coach = createCoach()): Services {
  return {
    store: new FileStore(home),
    settings: fileSettings(home),
    tickets: new Tickets(home),
    coach,
    sync: new AutoSync(home),
    bots: new Map(),
  };
}
