import type { Command } from "commander";
import { launch } from "../app/launch.ts";
import { addVariantFlags, type VariantFlags, variantFrom } from "../platform/cli/variant-flags.ts";
import { jsonFlag } from "./reports/output.ts";

/** `rattlecup stats`: one player's page, on the screen, in plain text or as JSON. */
export function define(command: Command): void {
  command
    .description("show one player's skill, luck, habits and record")
    .argument("[name]", "the player (default: whoever has most games that count)");
  addVariantFlags(command)
    .addOption(jsonFlag())
    .action(async (name: string | undefined, flags: VariantFlags & { readonly json?: boolean }) => {
      const stats = await import("./reports/stats.ts");
      const hasCard = flags.variant !== undefined || flags.rules !== undefined;
      // A script gets the same card whatever has been played.
      const card = hasCard || flags.json ? await variantFrom(flags) : undefined;
      const found = await stats.findPage(name, card);
      if (flags.json) return stats.printAsJson(found);
      const { page } = found;
      if (!page || !process.stdin.isTTY || !process.stdout.isTTY) return stats.printPage(found);
      await launch(async () =>
        (await import("../features/stats/stats-screen.tsx")).screenOf(found.summaries, page),
      );
    });
}
