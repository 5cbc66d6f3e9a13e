/** The WebDriver commands that the tests use, by Marionette's names. */
export type Command =
  "Navigate" | "ExecuteScript" | "PerformActions" | "TakeScreenshot" | "SetWindowRect";

/** Sends a WebDriver command to an open browser, and returns its value. */
export type Driver = (command: Command, parameters?: object) => Promise<unknown>;
