/** The event of the window that says that the sealed copy has, for now, no more to load or ask. */
export const QUIET = "rattlecup:quiet";
