/** Starts the rooms with the site, so that computers' turns carry on before anyone reconnects. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    const { serveInThisProcess } = await import("@rattlecup/rooms");
    serveInThisProcess();
  }
}
