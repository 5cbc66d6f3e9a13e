import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { hex256Schema, randomHex, readServer } from "@rattlecup/protocol";
import * as v from "valibot";
import { unexpectedAnswer } from "../online/http.ts";
import { withRetries } from "../online/retries.ts";
import type { Access } from "../settings/sealed-copy.ts";
import { Remote } from "./remote.ts";
import { Seal } from "./seal.ts";

const SECRET_BYTES = 16;
const LINK = /((?:https?:\/\/)?[^\s/"'<(]+)\/devices\/?#join=([\da-f]{32})(?![\da-z])/i;
const TRIES = 3;

/** What a link that adds a device holds. */
export interface Invitation {
  readonly server: string;
  readonly secret: string;
}

/** The invitation in a link, even amid other words. Throws a sentence if there is none. */
export function readJoinLink(text: string): Invitation {
  const [, server, secret] = LINK.exec(text.slice(0, 2000)) ?? [];
  if (server && secret) return { server: readServer(server), secret: secret.toLowerCase() };
  throw new Error(
    'That is not a whole link from "Add a device". One ends in /devices#join= and 32 letters and digits.',
  );
}

/** Leaves a copy's key on its server, sealed with a secret that only the returned link has. */
export async function invite(access: Access): Promise<string> {
  const secret = bytesToHex(randomBytes(SECRET_BYTES));
  const seal = new Seal(secret);
  const body = { token: seal.token, box: seal.close("key", access.key) };
  await new Remote(access).ask("invite", v.object({}), body);
  return `${access.server}/devices#join=${secret}`;
}

/** Uses an invitation up, for the key of its copy. */
export async function accept({ server, secret }: Invitation): Promise<Access> {
  const [remote, taker] = [new Remote({ server, key: secret }), randomHex()];
  const { box } = await withRetries(
    () => remote.ask("join", v.object({ box: v.string() }), { taker }),
    { tries: TRIES },
  );
  const key = new Seal(secret).open("key", box);
  if (v.is(hex256Schema, key)) return { server, key };
  throw unexpectedAnswer(server, 200);
}
