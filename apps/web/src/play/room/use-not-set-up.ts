import { ask, RoomError } from "@rattlecup/client/online";
import { useAnswer } from "@rattlecup/client/react";
import * as v from "valibot";

/** The server's sentence, if this site has no rooms. Passing trouble is left for the forms to report. */
export function useNotSetUp(): string | undefined {
  return useAnswer("/api/health", (path) =>
    ask(location.origin + path, v.unknown()).then(
      () => undefined,
      (error: unknown) =>
        error instanceof RoomError && error.code === "not-set-up" ? error.message : undefined,
    ),
  ).value;
}
