import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, scratchFolder } from "../test/support/command.ts";
import { openTerminal } from "./tmux.ts";

const BASH_COMPLETION = "/usr/share/bash-completion/bash_completion";

/** How to start each shell afresh, what it needs first, and the line that switches completion on. */
const SHELLS = {
  bash: ["bash --norc", `. ${BASH_COMPLETION}`, 'eval "$(rattlecup completion bash)"'],
  zsh: [
    "zsh -f",
    "bindkey -e; autoload -U compinit; compinit -u",
    "source <(rattlecup completion zsh)",
  ],
  fish: [
    // Fish would otherwise start indexing the manual, and suggest words that Tab did not complete.
    "mkdir -p .local/share/fish/generated_completions .cache/fish/generated_completions; fish",
    "set fish_autosuggestion_enabled 0",
    "rattlecup completion fish | source",
  ],
};

/** What is typed after `rattlecup`, and what Tab makes of it. */
const COMPLETIONS = [
  ["ya", "yahtzee"],
  ["compl", "completion"],
  ["simulate ni", "simulate night"],
  ["--no-mouse history --j", "--no-mouse history --json"],
  ["bunco --no-m", "bunco --no-mouse"],
  ["yahtzee --rules fr", "yahtzee --rules free"],
  ["solve --variant yacht-", "solve --variant yacht-dice"],
  ["yahtzee --variant fri", "yahtzee --variant friends.csv"],
  ["solve --rules=n", "solve --rules=none"],
  ["yahtzee --computers easy,ch", "yahtzee --computers easy,champion"],
  ["yahtzee --computers=easy,easy,m", "yahtzee --computers=easy,easy,medium"],
  ["delete --y", "delete --yes"],
  ["host b", "host bunco"],
  ["resume --bot easy,m", "resume --bot easy,medium"],
  ["simulate yahtzee --bot m", "simulate yahtzee --bot medium"],
  ["compare easy fri", "compare easy friends.csv"],
  ["yahtzee --computers fri", "yahtzee --computers friends.csv"],
  ["review fri", "review friends.csv"],
  ["import a.json fri", "import a.json friends.csv"],
  ["export -o fri", "export -o friends.csv"],
  ["night --com", "night --coming"],
  ["simulate night --roster fri", "simulate night --roster friends.csv"],
];

async function openShell(shell: keyof typeof SHELLS) {
  if (spawnSync(shell, ["--version"]).error || !existsSync(BASH_COMPLETION)) {
    throw new Error("Install the shells: sudo apt-get install bash-completion zsh fish");
  }
  const [bin, home] = [scratchFolder(), scratchFolder()];
  symlinkSync(COMMAND, join(bin, "rattlecup"));
  writeFileSync(join(home, "friends.csv"), "Ann");
  const env = { HOME: home, PATH: `${bin}:${process.env.PATH}` };
  const terminal = openTerminal({ columns: 200, rows: 50, home, env });
  const [start, prepare, install] = SHELLS[shell];
  // Twice, as when a start-up file is read again.
  writeFileSync(join(home, "setup"), [prepare, install, install, "echo all set"].join("\n"));
  await terminal.shell(start);
  terminal.type("source ./setup\r");
  expect(await terminal.see("all set")).toMatch(/source \.\/setup\s+(ready> )?all set/);
  return terminal;
}

test.each(["bash", "zsh", "fish"] as const)("Tab completes in %s", async (shell) => {
  const terminal = await openShell(shell);
  for (const [typed, completed] of COMPLETIONS) {
    terminal.type(`rattlecup ${typed}\t#`);
    await terminal.see(`rattlecup ${completed} #`);
    terminal.press("C-u");
  }

  terminal.type("rattlecup adv --json");
  terminal.press(...Array(" --json".length).fill("Left"), "Tab");
  await terminal.see(/rattlecup advise +--json/);
});
