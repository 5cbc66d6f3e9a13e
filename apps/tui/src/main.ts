// Runs any command. A part that is imported on demand is not evaluated until then.
import { defineProgram, runProgram } from "./cli/program.ts";
import { COMMANDS } from "./commands/index.ts";

// With this set, Ink would look for React's developer tools, which the bundle leaves out.
delete process.env.DEV;

// This is how the scripts from `rattlecup completion` ask what can be typed next.
const [, , first, second, ...typed] = process.argv;
if (first === "complete" && second === "--") {
  const { suggestionsFor } = await import("./completion/index.ts");
  const { FileStore } = await import("./storage/file-store.ts");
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
    await launch(async (services) => (await import("./menu/menu-screen.tsx")).openMenu(services));
  });
}
