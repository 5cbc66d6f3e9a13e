import { Option } from "commander";

/** `--json`, for any command that reports figures. */
export function jsonFlag(): Option {
  return new Option("--json", "print one JSON value, for programs");
}

/** Prints a command's result: as JSON, or as the lines that people read. */
export function report(json: boolean | undefined, value: object, lines: () => string[]): void {
  process.stdout.write(`${json ? JSON.stringify(value) : lines().join("\n")}\n`);
}
