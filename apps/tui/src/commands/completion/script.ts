import { script } from "@bomb.sh/tab";
import { captureLog } from "./capture-log.ts";

/** What the library's bash script gets wrong, each with what takes its place. */
const BASH_PATCHES: readonly (readonly [RegExp, string])[] = [
  // Reading ~/.bashrc again would complain of every constant.
  [/^readonly /gm, ""],
  // The words after the cursor would be completed in place of the one under it.
  [/(?<=words\[@\]:1)(?=\})/, ":cword"],
  // The value in --rules=free would not be completed.
  [/(?<=compgen -W .*)"\$cur"/, `"\${cur#*=}"`],
  // Files would never be completed.
  [/^complete -F/m, "complete -o default -F"],
];

/** A shell's completion script. It asks `rattlecup complete` at each Tab, so it never goes stale. */
export function scriptFor(shell: string): string {
  const text = captureLog(() => script(shell, "rattlecup", "rattlecup"));
  if (shell !== "bash") return text;
  return BASH_PATCHES.reduce((patched, [fault, fix]) => patched.replace(fault, fix), text);
}
