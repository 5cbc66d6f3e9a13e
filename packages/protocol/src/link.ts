/** No vowels, so that a code spells no word, and nothing that looks like something else. */
export const CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789";

/** How many characters a room's code has. */
export const CODE_LENGTH = 6;

/** A room's code, exactly as a server writes it. */
export const CODE_PATTERN: RegExp = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** How many characters a seat's pass has. */
export const PASS_LENGTH = 8;

/** For how long a pass can be used. */
export const PASS_MINUTES = 10;

/** Where a room is. */
export interface RoomAddress {
  /** The site's origin, such as `https://example.com`. */
  readonly server: string;
  readonly code: string;
}

const PASS_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${PASS_LENGTH}}$`);
const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const LINK_IN_TEXT = /((?:https?:\/\/)?(?:[\p{L}\d.-]+|\[[\da-f:]+\])(?::\d+)?)?\/r\/([a-z\d-]+)/iu;
const AROUND_A_CODE = /[\s\p{P}\p{Cf}]/gu;
const LOCAL_HOST = /^(localhost|[\d.]+|\[.*\]|[^.]+|.*\.(local|lan))$/;

/** A code as someone typed it: in any letter case, with spaces, dashes or quotation marks. */
export function readCode(text: string): string | undefined {
  const code = tidied(text);
  return CODE_PATTERN.test(code) ? code : undefined;
}

/** A site's address as someone typed it. Without a scheme, only a local one gets plain HTTP. */
export function readServer(text: string): string {
  const typed = text.trim();
  const hasScheme = HAS_SCHEME.test(typed);
  const url = parseUrl(hasScheme ? typed : `http://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Error("A server's address looks like https://example.com or 192.168.1.20:3000.");
  }
  if (!hasScheme && url.port === "" && !LOCAL_HOST.test(url.hostname)) url.protocol = "https:";
  return url.origin;
}

/** A pass as someone typed it, by the same rules as a code. */
export function readPass(text: string): string | undefined {
  const pass = tidied(text);
  return PASS_PATTERN.test(pass) ? pass : undefined;
}

/** Some text without the pass in it, and that pass: from a link's `#seat=`, or typed after a code. */
export function splitPass(text: string): { readonly rest: string; readonly pass?: string } {
  const [, linked] = /#seat=([a-z\d-]+)/i.exec(text.slice(0, 2000)) ?? [];
  if (linked) return { rest: text, pass: readPass(linked) };
  const [code, pass] = [
    tidied(text).slice(0, CODE_LENGTH),
    readPass(tidied(text).slice(CODE_LENGTH)),
  ];
  return pass && readCode(code) ? { rest: code, pass } : { rest: text };
}

/** A room's code with a pass, as people type it: "KTB4XW-7H3M-Q9ZD". */
export function passText(code: string, pass: string): string {
  return [code, pass.slice(0, PASS_LENGTH / 2), pass.slice(PASS_LENGTH / 2)].join("-");
}

/** The room that a link leads to, even amid other words, or that a code names on `server`. */
export function readInvitation(text: string, server: string): RoomAddress {
  const [, site = server, typedCode = text] = LINK_IN_TEXT.exec(text.slice(0, 2000)) ?? [];
  const code = readCode(typedCode);
  if (code) return { server: readServer(site), code };
  throw new Error(
    `That is not a room's link or code. A code has ${CODE_LENGTH} characters, like KTB4XW, with no vowel, L, Y, 0 or 1.`,
  );
}

/** The link to share. A pass goes after `#`, which a browser never sends to a server. */
export function linkTo({ server, code }: RoomAddress, pass?: string): string {
  return `${server}/r/${code}${pass ? `#seat=${pass}` : ""}`;
}

function tidied(text: string): string {
  return text.normalize("NFKC").replace(AROUND_A_CODE, "").toUpperCase();
}

// Older phones have neither URL.parse nor URL.canParse.
function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
