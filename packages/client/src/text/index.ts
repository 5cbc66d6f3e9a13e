export { decodeText } from "./decode.ts";
export { printable, quoted } from "./printable.ts";
export { count, listOf, messageOf } from "./words.ts";
