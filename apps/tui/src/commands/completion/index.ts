// Bundled apart, so that no other command pays for loading the library and what it imports.
export { scriptFor } from "./script.ts";
export { suggestionsFor } from "./suggestions.ts";
