import { Text, type TextProps } from "ink";
import type { ReactElement } from "react";

/** Five rows of dots for each character. Two rows of dots make one row of text. */
const FONT: Readonly<Record<string, string>> = {
  A: ".#. #.# ### #.# #.#",
  B: "##. #.# ##. #.# ##.",
  C: ".## #.. #.. #.. .##",
  D: "##. #.# #.# #.# ##.",
  E: "### #.. ##. #.. ###",
  F: "### #.. ##. #.. #..",
  G: ".### #... #.## #..# .###",
  H: "#.# #.# ### #.# #.#",
  I: "### .#. .#. .#. ###",
  K: "#.# #.# ##. #.# #.#",
  L: "#.. #.. #.. #.. ###",
  M: "#...# ##.## #.#.# #...# #...#",
  N: "#..# ##.# #.## #..# #..#",
  O: ".##. #..# #..# #..# .##.",
  P: "##. #.# ##. #.. #..",
  R: "##. #.# ##. #.# #.#",
  S: ".## #.. .#. ..# ##.",
  T: "### .#. .#. .#. .#.",
  U: "#.# #.# #.# #.# ###",
  V: "#...# #...# .#.#. .#.#. ..#..",
  W: "#...# #...# #.#.# ##.## #...#",
  Y: "#.# #.# .#. .#. .#.",
  Z: "### ..# .#. #.. ###",
  0: "### #.# #.# #.# ###",
  1: ".#. ##. .#. .#. ###",
  2: "### ..# ### #.. ###",
  3: "### ..# .## ..# ###",
  4: "#.# #.# ### ..# ..#",
  5: "### #.. ### ..# ###",
  6: "### #.. ### #.# ###",
  7: "### ..# ..# ..# ..#",
  8: "### #.# ### #.# ###",
  9: "### #.# ### ..# ###",
  "!": "# # # . #",
};
const SPACE = ". . . . .";
const HALVES = [" ", "▀", "▄", "█"];

/** Whether {@link BigText} has every letter of some text, and draws it in so many columns. */
export function canSpell(text: string, width: number): boolean {
  const letters = [...text.toUpperCase()].map((letter) => (letter === " " ? SPACE : FONT[letter]));
  const columns = letters.reduce((sum, dots) => sum + (dots?.indexOf(" ") ?? width) + 1, 0);
  return columns <= width;
}

/** Digits, or a word that {@link FONT} can spell, three rows high. Screen readers skip it. */
export function BigText({ text, ...style }: TextProps & { readonly text: string }): ReactElement {
  const letters = [...text.toUpperCase()].map((letter) => (FONT[letter] ?? SPACE).split(" "));
  const dots = (row: number): string => letters.map((rows) => rows[row] ?? "").join(".");
  const lines = [0, 2, 4].map((row) => {
    const [upper, lower] = [dots(row), dots(row + 1)];
    const cells = [...upper].map((dot, x) => Number(dot === "#") + 2 * Number(lower[x] === "#"));
    return cells.map((cell) => HALVES[cell]).join("");
  });
  return (
    <Text {...style} aria-hidden>
      {lines.join("\n")}
    </Text>
  );
}
