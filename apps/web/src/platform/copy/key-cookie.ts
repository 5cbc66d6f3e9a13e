import { ask } from "@rattlecup/client/online";
import { MEMBERSHIP, type Membership } from "@rattlecup/client/settings";
import { hex256Schema, NO_COPY, randomHex } from "@rattlecup/protocol";
import * as v from "valibot";
import { settings } from "../storage/settings.ts";

const answerSchema = v.object({ key: v.optional(v.union([hex256Schema, v.literal(NO_COPY)])) });

let hasAsked = false;
/** The membership's key when this page last set the cookie. */
let lastKept: { key?: string } | undefined;

/** This browser's membership, or nothing while the cookie may still hold one that was erased. */
export function knownMembership(): Membership | undefined {
  return hasAsked || hasMembership() ? settings.get(MEMBERSHIP) : undefined;
}

/** Where storage has no membership, takes it from the cookie. No key may be made before this. */
export async function recallKey(): Promise<void> {
  if (knownMembership()) return;
  const { key } = await askCookie();
  const copy = key && key !== NO_COPY && (await import("./browser-copy.ts")).browserCopy;
  // Another tab may have been quicker.
  if (key && !hasMembership()) {
    if (copy) copy.begin(location.origin, key);
    else settings.set(MEMBERSHIP, { ...MEMBERSHIP.fallback, isOff: true });
  }
  hasAsked = true;
}

/** Sets the cookie once on each page, so that it never runs out, and again whenever the key changes. */
export async function keepKey(): Promise<void> {
  const { copy, isOff } = settings.get(MEMBERSHIP);
  const key = isOff ? NO_COPY : copy?.key;
  if (!hasMembership() || (lastKept && lastKept.key === key)) return;
  // A request that seems to fail may have set the cookie all the same.
  lastKept = undefined;
  // After leaving a copy, a key that opens nothing stops the old one from coming back.
  await askCookie(key ?? randomHex());
  lastKept = { key };
}

function hasMembership(): boolean {
  return settings.get(MEMBERSHIP) !== MEMBERSHIP.fallback;
}

function askCookie(key?: string): Promise<{ key?: string }> {
  return ask(`${location.origin}/api/copy/key`, answerSchema, { body: { key } });
}
