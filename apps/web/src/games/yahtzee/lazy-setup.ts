import { lazyComponent } from "../../ui/lazy-component.tsx";

/** The set-up of a new game. It brings in every card, which no turn needs. */
export const LazyYahtzeeSetup = lazyComponent(
  async () => (await import("./yahtzee-setup.tsx")).YahtzeeSetupDialog,
);
