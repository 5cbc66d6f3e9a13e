/** A mistake in how the command was typed. Its message is a sentence, and the exit status is 2. */
export class UsageError extends Error {}
