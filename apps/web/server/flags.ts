import { isIP } from "node:net";
import { Command, InvalidArgumentError, Option } from "commander";

/** Where and how the server listens. */
export interface Flags {
  readonly port: number;
  readonly hostname?: string;
  readonly keepAliveTimeout?: number;
}

/** Reads the flags, which have the names that `next start` gives them. Exits on a wrong one. */
export function readFlags(): Flags {
  const port = new Option("-p, --port <port>", "the port to listen on");
  return new Command("npm run web --")
    .description("Serve the site and its rooms.")
    .addOption(port.env("PORT").default(3000).argParser(wholeNumber))
    .option(
      "-H, --hostname <hostname>",
      "the address to listen on, if not all",
      addressInEnvironment(),
    )
    .option("--keepAliveTimeout <milliseconds>", "how long an idle connection is kept", wholeNumber)
    .parse()
    .opts<Flags>();
}

/** `HOSTNAME`, if it is an address. Shells and containers set it to the machine's name unasked. */
function addressInEnvironment(): string | undefined {
  const value = process.env.HOSTNAME?.trim().toLowerCase() ?? "";
  return isIP(value) || value === "localhost" ? value : undefined;
}

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}
