/** The broadcast channel on which tabs tell each other what they have stored. */
export const CHANNEL_NAME = "rattlecup";

/** This tab has stored a game, a setting or a seat. The detail says whether a game ended or went. */
export const STORED = "rattlecup:stored";
/** This tab has taken a setting or a seat from the sealed copy. */
export const TAKEN = "rattlecup:taken";
/** The first exchange with the sealed copy has brought something that the page opened without. */
export const ARRIVED = "rattlecup:arrived";

let channel: BroadcastChannel | undefined;

// One channel both sends and listens, so that a tab never hears its own changes.
function openChannel(): BroadcastChannel {
  channel ??= new BroadcastChannel(CHANNEL_NAME);
  return channel;
}

/** Tells the other tabs that a game has changed, or without an id that any may have. */
export function announceChange(id: string | undefined): void {
  openChannel().postMessage(id);
}

/** Tells this tab that any game may have changed, as if another tab had changed it. */
export function announceHere(): void {
  openChannel().dispatchEvent(new MessageEvent("message"));
}

/** See {@link STORED}. */
export function noteStored(hasGameEnded?: boolean): void {
  dispatchEvent(new CustomEvent(STORED, { detail: hasGameEnded }));
}

/** Calls the listener whenever one of these events of the window comes. Returns how to stop. */
export function watchEvents(events: readonly string[], listener: () => void): () => void {
  const watching = new AbortController();
  for (const event of events) addEventListener(event, listener, { signal: watching.signal });
  return () => watching.abort();
}

/** Calls the listener when another tab or device may have changed a setting or a seat. */
export function watchSettings(listener: () => void): () => void {
  return watchEvents(["storage", TAKEN], listener);
}

/** Calls the listener when another tab or device may have changed a game, or without an id any game. */
export function watchChanges(id: string | undefined, listener: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  const onMessage = ({ data }: MessageEvent): void => {
    if (id === undefined || (data ?? id) === id) listener();
  };
  // A tab that was asleep, or that the Back button revives, has missed its messages.
  const onVisibilityChange = (): void => {
    if (!document.hidden) listener();
  };
  openChannel().addEventListener("message", onMessage, { signal });
  document.addEventListener("visibilitychange", onVisibilityChange, { signal });
  return () => watching.abort();
}
