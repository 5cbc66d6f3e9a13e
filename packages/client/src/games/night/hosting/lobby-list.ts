import { isSameName, parsePlayers } from "@rattlecup/engine";
import { MAX_NIGHT_PLAYERS, TABLE_SIZE } from "@rattlecup/engine/night";
import { type Room, rosterOf } from "@rattlecup/protocol";
import type { RoomClient } from "../../../online/room-client.ts";
import { HOSTED_GROUP } from "../../../settings/night.ts";
import type { Settings } from "../../../settings/settings.ts";
import { updateGroupNames, withRoster } from "../setup/group.ts";

/**
 * The guest list of a shared night that has not started, for its host. Each change throws a sentence
 * if it can't be made, and otherwise resolves to whether the room took it.
 */
export interface LobbyList {
  /** From A to Z, with the rest of the host's group, so that a removal is easy to take back. */
  readonly people: readonly { readonly name: string; readonly isComing: boolean }[];
  readonly add: (name: string) => Promise<boolean>;
  readonly remove: (name: string) => Promise<boolean>;
  readonly rename: (old: string, name: string) => Promise<boolean>;
}

/** A room's guest list. Its changes also go to the group that this device remembers. */
export function lobbyListOf(client: RoomClient, room: Room, settings: Settings): LobbyList {
  const roster = rosterOf(room);
  const { players, others = [] } = settings.get(HOSTED_GROUP);
  const absent = [...new Set([...players, ...others])].filter(
    (name) => !roster.some((other) => isSameName(name, other)),
  );

  const remember = (before: readonly string[], now: readonly string[]): void => {
    const follow = now.length === before.length ? updateGroupNames : withRoster;
    settings.update(HOSTED_GROUP, (group) => follow(group, before, now));
  };
  const change = (edit: (names: string[]) => string[]): Promise<boolean> => {
    assertRoster(edit(roster));
    let [before, now] = [roster, roster];
    // The group changes first, so that it is up to date when the room's answer is drawn.
    const sent = client.changeRoster((latest) => {
      [before, now] = [latest, edit(latest)];
      remember(before, now);
      return now;
    });
    return sent.then((isTaken) => {
      if (!isTaken) remember(now, before);
      return isTaken;
    });
  };

  return {
    people: [
      ...roster.map((name) => ({ name, isComing: true })),
      ...absent.map((name) => ({ name, isComing: false })),
    ].sort((a, b) => a.name.localeCompare(b.name)),
    add: (name) => change((names) => [...names, name.trim()]),
    remove: (name) => change((names) => names.filter((other) => other !== name)),
    rename: (old, name) =>
      change((names) => names.map((other) => (other === old ? name.trim() : other))),
  };
}

function assertRoster(names: readonly string[]): void {
  if (names.length < TABLE_SIZE)
    throw new Error(`A night needs at least ${TABLE_SIZE} people, so add someone first.`);
  if (names.length > MAX_NIGHT_PLAYERS)
    throw new Error(`A night takes at most ${MAX_NIGHT_PLAYERS} people, so remove someone first.`);
  parsePlayers(names);
}
