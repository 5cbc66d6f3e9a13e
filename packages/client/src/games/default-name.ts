/** The name of someone who plays alone and has not given one. */
export const DEFAULT_NAME = "You";
