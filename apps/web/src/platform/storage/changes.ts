/** The broadcast channel on which tabs tell each other what they have stored. */
export const CHANNEL_NAME = "rattlecup";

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

/** Calls the listener when another tab may have changed a game, or without an id any game. */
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
