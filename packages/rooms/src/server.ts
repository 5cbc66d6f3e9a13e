import { routes } from "./http/routes.ts";
import { Hub } from "./live/hub.ts";
import type { Settings } from "./settings.ts";

/** The server for playing by link. It opens its database when it can, and outlives losing it. */
export class RoomServer {
  readonly #hub: Hub;

  constructor(settings: Settings) {
    this.#hub = new Hub(settings);
  }

  /** Answers a request under `/api`. `peer` is its socket's address. */
  async handle(request: Request, peer = ""): Promise<Response> {
    return routes.fetch(request, { hub: this.#hub, peer });
  }

  /** Resolves when the notifications that requests have set off are sent, or have failed. */
  settled(): Promise<void> {
    return this.#hub.pusher.settled();
  }

  /** Ends every stream, so that an HTTP server can finish its requests and stop. */
  drain(): void {
    this.#hub.drain();
  }

  /** Stops altogether. */
  async close(): Promise<void> {
    this.drain();
    await this.#hub.store.close();
  }
}
