import stringWidth from "string-width";
import { clip, graphemesOf } from "./fit.ts";

/** Names clipped to a width. Any that then look alike end in an initial or, failing that, a number. */
export function shortNames(names: readonly string[], width: number): string[] {
  const marked = (name: string, mark: string): string =>
    clip(`${clip(name, width - stringWidth(mark))}${mark}`, width);
  const tellApart = (labels: string[], markOf: (name: string, index: number) => string): string[] =>
    labels.map((label, index) => {
      const name = names[index] ?? "";
      const isShared = labels.indexOf(label) !== labels.lastIndexOf(label);
      return isShared ? marked(name, markOf(name, index)) : label;
    });
  const clipped = names.map((name) => clip(name, width));
  return tellApart(tellApart(clipped, lastInitial), (_, index) => String(index + 1));
}

function lastInitial(name: string): string {
  const [, ...later] = name.split(" ");
  return graphemesOf(later.at(-1) ?? "")[0] ?? "";
}
