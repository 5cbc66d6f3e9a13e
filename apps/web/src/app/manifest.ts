import type { MetadataRoute } from "next";
import { FELT } from "../ui/artwork.tsx";
import { PAGES } from "../ui/routes.ts";

/** What a browser needs to install the site as an app. */
export default function manifest(): MetadataRoute.Manifest {
  return {
    name: "Rattlecup",
    description: "Yahtzee and Bunco, with a perfect coach",
    start_url: "/",
    display: "standalone",
    background_color: FELT,
    theme_color: FELT,
    icons: [192, 512].flatMap((size) =>
      (["any", "maskable"] as const).map((purpose) => ({
        src: `/icons/${size}`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
    shortcuts: PAGES.slice(0, 3).map(({ href, title }) => ({ name: title, url: href })),
  };
}
