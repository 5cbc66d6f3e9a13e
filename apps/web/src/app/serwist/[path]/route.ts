import { randomUUID } from "node:crypto";
import { createSerwistRoute } from "@serwist/turbopack";
import { PAGES } from "../../../ui/routes.ts";

const OFFLINE_URLS = [
  ...PAGES.map(({ href }) => href).filter((href) => href !== "/online"),
  "/",
  "/review",
  "/player",
  "/board",
  "/offline",
  "/manifest.webmanifest",
  "/icons/192",
];

// Each build's pages name that build's scripts, so they are cached afresh together.
const revision = randomUUID();

/** The service worker, bundled at build time with the list of what it caches. */
export const { dynamic, dynamicParams, revalidate, generateStaticParams, GET } = createSerwistRoute(
  {
    swSrc: "src/platform/offline/service-worker.ts",
    additionalPrecacheEntries: OFFLINE_URLS.map((url) => ({ url, revision })),
    globPatterns: [".next/static/**/*.{js,css}"],
    useNativeEsbuild: true,
    esbuildOptions: { format: "iife", sourcemap: false },
  },
);
