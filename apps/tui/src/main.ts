// Runs any command. A part that is imported on demand is not evaluated until then.
import { runProgram } from "./cli/program.ts";
import { COMMANDS } from "./commands/index.ts";

// With this set, Ink would look for React's developer tools, which the bundle leaves out.
delete process.env.DEV;

await runProgram(COMMANDS, async () => {
  const { launch } = await import("./app/launch.ts");
  await launch(async (services) => (await import("./menu/menu-screen.tsx")).openMenu(services));
});
