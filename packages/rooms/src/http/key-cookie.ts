import { COPY_DAYS, hex256Schema, NO_COPY } from "@rattlecup/protocol";
import { parse, serialize } from "hono/utils/cookie";
import * as v from "valibot";
import { malformed } from "../errors.ts";
import { json } from "./answers.ts";
import { body, checked, field } from "./bodies.ts";
import type { Call } from "./calls.ts";

const NAME = "rattlecup-key";
const keySchema = v.union([hex256Schema, v.literal(NO_COPY)]);
const bodySchema = body({
  key: v.optional(field(keySchema, `"key" is 64 lower-case hexadecimal digits, or "${NO_COPY}".`)),
});

/**
 * Puts a browser's key in a cookie, which Safari does not erase, or without a key gives back the one
 * that is there. No other route is sent the cookie, and this one stores nothing.
 */
export function keepKey({ request: { headers }, body }: Call): Response {
  // Another site can't send this type without our consent, so it can't plant a key of its own.
  if (!headers.get("content-type")?.startsWith("application/json"))
    throw malformed("The body's type must be application/json.");
  const inCookie = parse(headers.get("cookie") ?? "", NAME)[NAME];
  const key = checked(bodySchema, body).key ?? inCookie;
  if (!v.is(keySchema, key)) return json({});
  const cookie = serialize(NAME, key, {
    path: "/api/copy/key",
    maxAge: COPY_DAYS * 86_400,
    httpOnly: true,
    sameSite: "Strict",
    // Behind a proxy, only the browser knows whether the site has HTTPS.
    secure: headers.get("origin")?.startsWith("https:"),
  });
  return json({ key }, 200, { "set-cookie": cookie });
}
