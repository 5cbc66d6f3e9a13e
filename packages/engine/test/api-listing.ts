import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import manifest from "../package.json" with { type: "json" };
import { PACKAGE } from "./folders.ts";

const ENTRIES = Object.entries(manifest.exports).filter(([, file]) => file.endsWith(".js"));
const DECLARATION = /^(?:export )?declare (\w+) (\w+)/m;

/**
 * The built package's API: the names that each entry exports, and the text of every declaration
 * that those reach, exported or not.
 */
export function readApi(scratch: string) {
  const declarations = new Map<string, string>();
  const entries = new Map<string, string[]>();
  for (const block of rollUp(scratch).split(/\n\n(?=\S)/)) {
    const [, kind, name] = DECLARATION.exec(block) ?? [];
    if (kind === "namespace") {
      const [entry] = ENTRIES[Number(name.slice("entry".length))];
      entries.set(manifest.name + entry.slice(1), block.match(/(?<=^ {8})\w+/gm).sort());
    } else if (name) {
      // Overloads come as one block each.
      const text = block.replace(/^(export )?declare /gm, "").replace(/^ *#private;\n/m, "");
      declarations.set(name, [declarations.get(name), text.trim()].filter(Boolean).join("\n"));
    }
  }
  return { entries, declarations };
}

/** All the declarations in one text, with a namespace for each entry. */
function rollUp(scratch: string): string {
  const [everything, rolledUp] = [join(scratch, "everything.d.ts"), join(scratch, "api.d.ts")];
  const lines = ENTRIES.map(
    ([, file], index) => `export * as entry${index} from ${JSON.stringify(join(PACKAGE, file))};`,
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
      dtsRollup: { enabled: true, untrimmedFilePath: rolledUp },
    },
  });
  Extractor.invoke(config, {
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });
  return readFileSync(rolledUp, "utf8");
}
