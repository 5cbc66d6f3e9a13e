// npm packs only files in the package's own folder, and the changelog is the whole project's.
import { copyFileSync } from "node:fs";

copyFileSync(
  new URL("../../../CHANGELOG.md", import.meta.url),
  new URL("../CHANGELOG.md", import.meta.url),
);
