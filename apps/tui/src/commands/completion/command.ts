import type { Command } from "commander";
import { oneOf } from "../../platform/cli/flags.ts";

const SHELLS = ["bash", "zsh", "fish"] as const;

const INSTALLING = `
To switch it on, add one line to your shell's start-up file:
  ~/.bashrc, with bash-completion  eval "$(rattlecup completion bash)"
  ~/.zshrc, after compinit         source <(rattlecup completion zsh)
  ~/.config/fish/config.fish       rattlecup completion fish | source`;

/** `rattlecup completion`: the script that makes Tab work in a shell. */
export function define(command: Command): void {
  command
    .description("print the script that completes commands and flags in a shell")
    .argument("<shell>", SHELLS.join(", "), oneOf(SHELLS, "The shell"))
    .addHelpText("after", INSTALLING)
    .action(async (shell: (typeof SHELLS)[number]) => {
      const { scriptFor } = await import("./index.ts");
      process.stdout.write(scriptFor(shell));
    });
}
