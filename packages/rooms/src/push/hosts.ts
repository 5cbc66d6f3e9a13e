/** The push services of Chrome and its relatives, Firefox, Safari and Edge. */
const BROWSER_MAKERS =
  "fcm.googleapis.com jmt17.google.com *.push.services.mozilla.com *.push.apple.com *.notify.windows.com";

/** Reads the list of push hosts: names, `*.` and a domain, or whole origins. Throws a sentence. */
export function readPushHosts(setting = ""): URL[] {
  const text = setting.trim() || BROWSER_MAKERS;
  if (text.toLowerCase() === "off") return [];
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((host) => {
      const address = host.includes("://") ? host : `https://${host}`;
      if (/^https?:\/\/(\*\.)?[^*/]+\/?$/i.test(address) && URL.canParse(address))
        return new URL(address);
      throw new Error(
        "RATTLECUP_PUSH_HOSTS must be off, or a list such as push.example.org, *.example.net.",
      );
    });
}

/** A subscription's address in its standard form, if it is at one of these hosts. */
export function allowedEndpoint(endpoint: string, hosts: readonly URL[]): string | undefined {
  if (!URL.canParse(endpoint)) return undefined;
  const { protocol, hostname, port, username, password, href } = new URL(endpoint);
  const isAt = (host: URL): boolean =>
    host.protocol === protocol &&
    host.port === port &&
    (host.hostname.startsWith("*.")
      ? hostname.endsWith(host.hostname.slice(1))
      : hostname === host.hostname);
  return !username && !password && hosts.some(isAt) ? href : undefined;
}
