// Runs any command, loading only the pieces of the bundle that it needs.
import { runProgram } from "./cli/program.ts";
import { COMMANDS } from "./commands/index.ts";

await runProgram(COMMANDS, async () => {
  const { launch } = await import("./app/launch.ts");
  await launch(async (services) => (await import("./menu/menu-screen.tsx")).openMenu(services));
});
