const segmenter = new Intl.Segmenter();

/** Text as the characters that a reader sees, with each emoji or accented letter in one piece. */
export function graphemesOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/**
 * Names of at most `width` characters, no two alike. A long name loses its end, or else its middle,
 * as in "G…ma" and "G…pa". Names that are still alike end in their number in the list.
 */
export function shortNames(
  names: readonly string[],
  width: number,
  widthOf: (text: string) => number = (text) => graphemesOf(text).length,
): string[] {
  const cut = (name: string, ending: string): string => {
    const start = graphemesOf(name);
    while (start.length > 0 && widthOf(`${start.join("")}…${ending}`) > width) start.pop();
    return `${start.join("").trimEnd()}…${ending}`;
  };
  const labelAt = (name: string, index: number, tail: number): string => {
    if (widthOf(name) <= width) return name;
    if (tail > width - 2) return cut(name, String(index + 1));
    const label = cut(name, endingOf(name, tail));
    return widthOf(label) <= width ? label : cut(name, String(index + 1));
  };
  let labels = names.map((name, index) => labelAt(name, index, 0));
  for (let tail = 1; tail < width; tail++) {
    labels = labels.map((label, index, all) =>
      all.indexOf(label) === all.lastIndexOf(label)
        ? label
        : labelAt(names[index] ?? "", index, tail),
    );
  }
  return labels;
}

/** So many characters that stand for the end of a name: of several words, the last one's first. */
function endingOf(name: string, length: number): string {
  const [, ...later] = name.split(" ");
  const lastWord = later.at(-1);
  if (lastWord) return graphemesOf(lastWord).slice(0, length).join("");
  return length === 0 ? "" : graphemesOf(name).slice(-length).join("");
}
