import { type Command, Option } from "commander";
import { UsageError } from "../../platform/cli/usage-error.ts";

interface Flags {
  readonly yes?: boolean;
  readonly add?: boolean;
  readonly leave?: boolean;
  readonly cutOff?: boolean;
  readonly thorough?: boolean;
}

/** `rattlecup sync`: shares this terminal's games with the player's other devices. */
export function define(command: Command): void {
  const task = (flag: string, description: string, ...others: string[]): Option =>
    new Option(flag, description).conflicts(others);
  command
    .description("join your other devices, or bring this one up to date")
    .argument("[link...]", 'from "Add a device" on the site, or from --add')
    .option("-y, --yes", "don't ask before joining or cutting off")
    .addOption(task("--add", "print a link that adds one more device", "leave", "cutOff"))
    .addOption(task("--leave", "stop sharing, and keep what is here", "cutOff"))
    .addOption(task("--cut-off", "cut all of the other devices off"))
    .addOption(task("--thorough", "compare everything, not just changes", "add", "leave", "cutOff"))
    .action(async (words: string[], { yes, add, leave, cutOff, thorough }: Flags) => {
      if (words.length > 0 && (add || leave || cutOff))
        throw new UsageError("A link goes with none of --add, --leave and --cut-off.");
      const tasks = await import("./tasks.ts");
      if (words.length > 0) await tasks.join(words.join(" "), yes);
      else if (add) await tasks.addDevice();
      else if (leave) await tasks.leave();
      else if (cutOff) await tasks.cutOff(yes);
      else await tasks.update(thorough);
    });
}
