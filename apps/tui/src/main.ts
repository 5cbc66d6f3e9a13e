// Runs any command. A part that is imported on demand is not evaluated until then.

import "./platform/text-decoder-polyfill.ts";
import { COMMANDS } from "./commands/index.ts";
import { defineProgram, runProgram } from "./platform/cli/program.ts";

// With this set, Ink would look for React's developer tools, which the bundle leaves out.
delete process.env.DEV;

// This is how the scripts from `rattlecup completion` ask what can be typed next.
const [, , first, second, ...typed] = process.argv;
if (first === "complete" && second === "--") {
  const { suggestionsFor } = await import("./commands/completion/index.ts");
  const { FileStore } = await import("./platform/storage/file-store.ts");
  const storedIds = (): string[] => {
    try {
      return new FileStore().ids();
    } catch {
      // Tab is no place for an error.
      return [];
    }
  };
  process.stdout.write(suggestionsFor(await defineProgram(COMMANDS), typed, storedIds));
} else {
  await runProgram(COMMANDS, async () => {
    const { launch } = await import("./app/launch.ts");
    await launch(async (services) =>
      (await import("./features/menu/menu-screen.tsx")).openMenu(services),
    );
  });
}
