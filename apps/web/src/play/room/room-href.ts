import { linkTo } from "@rattlecup/protocol";

/** The address of a room on this site. */
export function roomHref(code: string): string {
  return linkTo({ server: "", code });
}
