/** Starts the rooms with the site, so that computers' turns carry on before anyone reconnects. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    const rooms = (await import("@rattlecup/rooms")).roomsOfThisProcess();
    // A stopping server waits for its open streams.
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => rooms.drain());
  }
}
