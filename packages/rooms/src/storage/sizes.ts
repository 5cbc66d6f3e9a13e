import { type RawBuilder, sql } from "kysely";
import type { Tables } from "./schema.ts";

/** What a subscription holds besides its address: two keys, a hash and the site's name. */
const SUBSCRIPTION_EXTRA = 250;

/** How many bytes an event counts for. */
export function eventBytes({ body, request }: Tables["events"]): number {
  return Buffer.byteLength(body + (request ?? ""));
}

/** {@link eventBytes} in a query. */
export const EVENT_BYTES: RawBuilder<number> = sql`octet_length(body || coalesce(request, ''))`;

/** How many bytes a subscription counts for. */
export function subscriptionBytes({ endpoint }: { readonly endpoint: string }): number {
  return Buffer.byteLength(endpoint) + SUBSCRIPTION_EXTRA;
}

/** {@link subscriptionBytes} in a query. */
export const SUBSCRIPTION_BYTES: RawBuilder<number> = sql`octet_length(endpoint) + ${sql.lit(SUBSCRIPTION_EXTRA)}`;
