import { remembered } from "../remembered.ts";

/** Characters that draw nothing, or a gap too thin to notice. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2006\u2009\u200a]/gu;
/** U+2800 is a braille pattern with no dots. */
const GAPS = /[\s\u2800]+/g;

/** Each of these Cyrillic or Greek letters and marks looks, large or small, like the one below it. */
const OTHERS = "авекмнорстухѕіјαβεζηικμνορτυχ‘‐’–ʼ`";
const LATIN = "abekmhopctyxsijabezhikmnoptyx'-'-''";
const OTHER = /* @__PURE__ */ new RegExp(`[${OTHERS}]`, "g");

/**
 * A key that two names share exactly when they are {@link isSameName the same}, for use in a `Map` or
 * a `Set`. It is not for showing or storing.
 */
export const nameKey: (name: string) => string = /* @__PURE__ */ remembered((name) => {
  const letters = name.replace(INVISIBLE, "").normalize("NFKD").toLowerCase();
  const plain = letters.replace(OTHER, (letter) => LATIN.charAt(OTHERS.indexOf(letter)));
  return plain.replace(GAPS, " ").trim();
});
