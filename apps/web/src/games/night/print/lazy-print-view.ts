import { lazyPart } from "../../../ui/lazy-part.tsx";

/** The print view, whose code loads when it is asked for. */
export const PrintView = lazyPart(async () => (await import("./print-view.tsx")).PrintView);
