import { lazyComponent } from "../../../ui/lazy-component.tsx";

/** The print view, whose code loads when it is asked for. */
export const PrintView = lazyComponent(async () => (await import("./print-view.tsx")).PrintView);
