import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { readPushHosts } from "./push/hosts.ts";

/** The bytes in a megabyte, as the settings count them. */
export const MEGABYTE = 1_000_000;

/** Each number's environment variable, its default, and the least that it can be. */
const NUMBERS = {
  proxies: ["RATTLECUP_PROXIES", 0, 0],
  expiryDays: ["RATTLECUP_EXPIRY_DAYS", 30, 1],
  silenceSeconds: ["RATTLECUP_SILENCE_SECONDS", 60, 1],
  slowSilenceHours: ["RATTLECUP_SLOW_SILENCE_HOURS", 72, 1],
  computerPauseMs: ["RATTLECUP_COMPUTER_PAUSE_MS", 1000, 0],
  maxBodyBytes: ["RATTLECUP_MAX_BODY_BYTES", 65_536, 1],
  maxNameLength: ["RATTLECUP_MAX_NAME_LENGTH", 40, 1],
  maxEvents: ["RATTLECUP_MAX_EVENTS", 6500, 1],
  maxRoomBytes: ["RATTLECUP_MAX_ROOM_BYTES", 2_000_000, 1],
  maxStoredMb: ["RATTLECUP_MAX_STORED_MB", 10_000, 1],
  maxCopyMb: ["RATTLECUP_MAX_COPY_MB", 100, 1],
  maxCacheMb: ["RATTLECUP_MAX_CACHE_MB", 200, 1],
  maxMbPerDay: ["RATTLECUP_MAX_MB_PER_DAY", 100, 1],
  maxStreams: ["RATTLECUP_MAX_STREAMS", 10_000, 1],
  maxStreamsPerAddress: ["RATTLECUP_MAX_STREAMS_PER_ADDRESS", 2500, 1],
  maxRoomsPerHour: ["RATTLECUP_MAX_ROOMS_PER_HOUR", 1000, 1],
  maxGuessesPerMinute: ["RATTLECUP_MAX_GUESSES_PER_MINUTE", 120, 1],
} as const;

/** How a server is set up. docs/server-settings.md explains each setting. */
export type Settings = { readonly [Name in keyof typeof NUMBERS]: number } & {
  /** PostgreSQL's address. Without one, rooms are kept in `sqliteFile`. */
  readonly databaseUrl: string | undefined;
  readonly sqliteFile: string;
  /** Whether the host may freeze or end this process between requests, and limits their length. */
  readonly isServerless: boolean;
  /** The header in which the host gives each visitor's address, if it does. */
  readonly addressHeader: string | undefined;
  /** Whether this site has rooms at all. A serverless one needs PostgreSQL for them. */
  readonly hasRooms: boolean;
  /** The only places that notifications are posted to. With none, there are no notifications. */
  readonly pushHosts: readonly URL[];
  /** Where a push service can reach whoever runs the site: a `mailto:` or `https:` address. */
  readonly pushContact: string | undefined;
};

type Environment = Readonly<Record<string, string | undefined>>;

/** Reads the settings from environment variables. Throws a sentence that names a bad one. */
export function readSettings(env: Environment): Settings {
  const numbers = Object.entries(NUMBERS).map(([name, [variable, standard, least]]) => {
    const text = env[variable]?.trim() || String(standard);
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return [name, Number(text)];
    throw new Error(`${variable} must be a whole number from ${least} to 999999999.`);
  });
  const databaseUrl = env.DATABASE_URL?.trim() || undefined;
  if (databaseUrl && !/^postgres(ql)?:\/\//i.test(databaseUrl)) {
    throw new Error("DATABASE_URL must begin with postgres://. Unset it to use SQLite.");
  }
  const home = env.RATTLECUP_HOME || envPaths("rattlecup", { suffix: "" }).data;
  const sqliteFile = resolve(join(/* turbopackIgnore: true */ home, "rooms.db"));
  const isVercel = Boolean(env.VERCEL);
  const isServerless = readSwitch(env, "RATTLECUP_SERVERLESS") ?? isVercel;
  const addressHeader =
    env.RATTLECUP_ADDRESS_HEADER?.trim() || (isVercel ? "x-real-ip" : undefined);
  if (addressHeader && !/^[\w-]+$/.test(addressHeader)) {
    throw new Error("RATTLECUP_ADDRESS_HEADER must be the name of a header, such as X-Real-IP.");
  }
  const hasDatabase = databaseUrl !== undefined || !isServerless;
  const hasRooms = hasDatabase && readSwitch(env, "RATTLECUP_ROOMS") !== false;
  const pushContact = env.RATTLECUP_PUSH_CONTACT?.trim() || undefined;
  if (pushContact && !(/^(mailto|https):/.test(pushContact) && URL.canParse(pushContact))) {
    throw new Error("RATTLECUP_PUSH_CONTACT must begin with mailto: or https://.");
  }
  return {
    pushHosts: readPushHosts(env.RATTLECUP_PUSH_HOSTS),
    pushContact,
    ...Object.fromEntries(numbers),
    databaseUrl,
    sqliteFile,
    isServerless,
    addressHeader,
    hasRooms,
  };
}

function readSwitch(env: Environment, variable: string): boolean | undefined {
  const text = env[variable]?.trim().toLowerCase();
  if (!text) return undefined;
  if (/^(on|true|yes|1)$/.test(text)) return true;
  if (/^(off|false|no|0)$/.test(text)) return false;
  throw new Error(`${variable} must be on or off.`);
}
