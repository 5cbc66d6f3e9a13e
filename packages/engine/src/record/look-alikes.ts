/** Characters that draw nothing, or a gap too thin to notice. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2006\u2009\u200a]/gu;
/** U+2800 is a braille pattern with no dots. */
const GAPS = /[\s\u2800]+/g;

/** Each of these Cyrillic or Greek letters and marks looks, large or small, like the one below it. */
const OTHERS = "авекмнорстухѕіјαβεζηικμνορτυχ‘‐’–ʼ`";
const LATIN = "abekmhopctyxsijabezhikmnoptyx'-'-''";

/**
 * A key that two names share exactly when they are {@link isSameName the same}, for use in a `Map` or
 * a `Set`. It is not for showing or storing.
 */
export function nameKey(name: string): string {
  const letters = [...name.replace(INVISIBLE, "").normalize("NFKD").toLowerCase()];
  const plain = letters.map((letter) => LATIN[OTHERS.indexOf(letter)] ?? letter);
  return plain.join("").replace(GAPS, " ").trim();
}
