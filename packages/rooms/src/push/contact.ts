/** For a site with no public name. Nobody reads it, but unlike `.invalid` its domain exists. */
const NO_CONTACT = "mailto:nobody@example.com";

/** A domain name, and not an IP address or a bare machine name. */
const DOMAIN = /^(?=.{1,253}$)([a-z\d-]+\.)+[a-z][a-z\d-]*$/;
/** The endings that are set aside for names that the internet can't look up. */
const PRIVATE_DOMAIN = /\.(localhost|invalid|local|internal|test|example|home\.arpa)$/;

/** The HTTPS address of the site at this origin, without its port, if it has a public name. */
export function publicSiteOf(origin: string | null): string | null {
  if (!origin || !URL.canParse(origin)) return null;
  const { hostname } = new URL(origin);
  return DOMAIN.test(hostname) && !PRIVATE_DOMAIN.test(hostname) ? `https://${hostname}` : null;
}

/** The VAPID subject for a site. Apple refuses one whose name is not public. */
export function contactFor(site: string | null): string {
  return publicSiteOf(site) ?? NO_CONTACT;
}
