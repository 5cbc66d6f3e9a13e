import { setupFor } from "@rattlecup/client/variants";
import { ROOM_KINDS, type RoomKind } from "@rattlecup/protocol";
import type { Command } from "commander";
import { launch } from "../app/launch.ts";
import { nameFlag, type OnlineFlags, serverFlag } from "../features/online/flags.ts";
import { oneOf } from "../platform/cli/flags.ts";
import { UsageError } from "../platform/cli/usage-error.ts";
import { addVariantFlags, type VariantFlags, variantFrom } from "../platform/cli/variant-flags.ts";
import { usualServer } from "../platform/servers.ts";

/** `rattlecup host`: makes a room, and waits in its lobby. */
export function define(command: Command): void {
  command
    .description("make a room that friends join by link, code or QR code")
    .argument("<game>", ROOM_KINDS.join(", "), oneOf(ROOM_KINDS, "The game"))
    .addOption(serverFlag())
    .addOption(nameFlag());
  addVariantFlags(command).action(
    async (
      game: RoomKind,
      { server = usualServer(), name, ...flags }: OnlineFlags & VariantFlags,
    ) => {
      const hasCard = flags.variant !== undefined || flags.rules !== undefined;
      if (hasCard && game !== "yahtzee")
        throw new UsageError("--variant and --rules go only with `host yahtzee`.");
      const setup = hasCard ? setupFor(await variantFrom(flags)) : undefined;
      // The server is checked before any question is asked, so that nobody types a roster for
      // nothing.
      const { checkServer } = await import("../features/online/preview.ts");
      await checkServer(server);
      await launch(async (services) => {
        const { hostRoom } = await import("../features/online/enter.tsx");
        return hostRoom(server, { game, setup }, name)(services);
      });
    },
  );
}
