import type { Opener } from "../../platform/services.ts";
import { openSetup } from "../yahtzee/yahtzee-setup.tsx";

/** Opens the set-up for a score pad. */
export const open: Opener = openSetup("scorepad");
