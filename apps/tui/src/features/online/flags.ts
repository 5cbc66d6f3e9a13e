import { messageOf } from "@rattlecup/client/text";
import { parseName } from "@rattlecup/engine";
import { readServer } from "@rattlecup/protocol";
import { Option } from "commander";
import { UsageError } from "../../platform/cli/usage-error.ts";
import { DEFAULT_SERVER } from "../../platform/servers.ts";

/** The flags that `host` and `join` share. */
export interface OnlineFlags {
  readonly server?: string;
  readonly name?: string;
}

/** `--server`. Without it, `usualServer` says which. */
export function serverFlag(): Option {
  const description = `the site's address (default: RATTLECUP_SERVER, or ${DEFAULT_SERVER})`;
  return new Option("--server <url>", description).argParser((text) => {
    try {
      return readServer(text);
    } catch (error) {
      throw new UsageError(messageOf(error));
    }
  });
}

/** `--name`. */
export function nameFlag(): Option {
  return new Option("--name <name>", "what the others see (default: as last time)").argParser(
    parseName,
  );
}
