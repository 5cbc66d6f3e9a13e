export { printable, quoted } from "./printable.ts";
export { graphemesOf, shortNames } from "./short-names.ts";
export { count, listOf, messageOf } from "./words.ts";
