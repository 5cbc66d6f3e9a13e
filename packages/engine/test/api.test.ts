import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, it, onTestFinished } from "vitest";

const PACKAGE = join(import.meta.dirname, "..");
const HEADING = `# Public API

Each namespace stands for one entry of the package: \`yahtzee\` is \`@rattlecup/engine/yahtzee\`, and
\`engine\` is the top. A test writes this listing from the built package and fails when it drifts.
After a deliberate change, \`pnpm exec vitest run api --update\` rewrites it.

`;

it("the public API is as API.md lists it", async () => {
  const scratch = mkdtempSync(join(tmpdir(), "rattlecup-api-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const { exports } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
  const everything = join(scratch, "everything.d.ts");
  const lines = Object.entries(exports).map(
    ([entry, file]) =>
      `export * as ${entry.slice(2) || "engine"} from ${JSON.stringify(join(PACKAGE, file))};`,
  );
  writeFileSync(everything, lines.join("\n"));

  const compilerOptions = { module: "preserve", lib: ["es2023"], types: [], skipLibCheck: true };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(PACKAGE, "package.json"),
    configObject: {
      projectFolder: PACKAGE,
      mainEntryPointFilePath: everything,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [everything] } },
      apiReport: {
        enabled: true,
        reportFileName: "listing",
        reportFolder: scratch,
        reportTempFolder: scratch,
        includeForgottenExports: true,
      },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });

  const report = readFileSync(join(scratch, "listing.api.md"), "utf8");
  const listing = report.slice(report.indexOf("```ts")).replace(/^ *\/\/.*\n/gm, "");
  await expect(HEADING + listing).toMatchFileSnapshot(join(PACKAGE, "API.md"));
});
