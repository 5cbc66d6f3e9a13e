import { HOSTED_GROUP } from "@rattlecup/client/settings";
import fc from "fast-check";
import { expect, inject, test } from "vitest";
import { startNetwork } from "./support/clients.ts";
import { backUp, joinedDevices, newDevice, syncAll } from "./support/copies.ts";
import { openDatabase } from "./support/server.ts";

const STEPS = ["start", "play", "play", "play", "sync", "sync", "sync", "delete", "invite-guest"];
const MISHAPS = ["back-up", "roll-back", "erase", "lose-notes"];
const FAULTS = ["none", "none", "none", "outage", "lost-answer", "repeat"];

const step = fc.record({
  does: fc.oneof(
    { weight: 7, arbitrary: fc.constantFrom(...STEPS) },
    { weight: 1, arbitrary: fc.constantFrom(...MISHAPS) },
  ),
  on: fc.nat(2),
  pick: fc.nat(50),
  choice: fc.nat(50),
  faults: fc.array(fc.constantFrom(...FAULTS), { maxLength: 4 }),
});

/** A game's dice and moves, as text that begins with that of every earlier moment of it. */
const storyOf = ({ header, entries }) =>
  [header.dice, ...entries].map((part) => JSON.stringify(part)).join("");
const storiesOn = ({ store }) => [...store.games.values()].map(storyOf).sort();
const peopleOn = ({ settings }) => {
  const { players, others = [] } = settings.get(HOSTED_GROUP);
  return [...players, ...others];
};

test("three devices converge through play, deletions and failures, and lose no move", async () => {
  const network = await startNetwork();
  await network.api.get("health");
  const database = openDatabase(network.env);
  let faults = [];
  network.carry = async (request) => {
    const fault = faults.shift();
    if (fault === "outage") throw new TypeError("fetch failed");
    if (fault === "repeat") await network.deliver(request.clone());
    const answer = await network.deliver(request);
    if (fault === "lost-answer") throw new TypeError("fetch failed");
    return answer;
  };

  const property = fc.asyncProperty(
    fc.array(step, { minLength: 25, maxLength: 50 }),
    async (steps) => {
      await database.db.deleteFrom("copies").execute();
      const devices = await joinedDevices(3);
      const [played, deleted, guests] = [[], [], []];
      let rollBack = await backUp(database);
      for (const { does, on, pick, choice, ...more } of steps) {
        const device = devices[on];
        const id = device.ids()[pick % device.ids().length];
        if (does === "start") await device.start(`game-${pick % 3}`);
        if (does === "play" && id) await device.play(id, choice);
        if (does === "delete" && id) {
          deleted.push(storyOf(device.store.games.get(id)));
          await device.store.remove([id]);
        }
        if (does === "invite-guest") {
          const name = `Guest ${guests.length}`;
          guests.push(name);
          device.settings.update(HOSTED_GROUP, (it) => ({ ...it, players: [...it.players, name] }));
        }
        if (does === "sync") {
          faults = [...more.faults];
          await device.copy.sync().catch((error) => expect(error.code).toBe("unreachable"));
          faults = [];
        }
        if (does === "back-up") rollBack = await backUp(database);
        if (does === "roll-back") await rollBack();
        if (does === "lose-notes") device.ledger.notes.clear();
        if (does === "erase") {
          // What only this device had would be gone, whatever we did.
          await syncAll(...devices);
          devices[on] = newDevice(device.copy.membership.copy.key);
        }
        played.push(...storiesOn(devices[on]));
      }

      await syncAll(...devices);
      const stories = storiesOn(devices[0]);
      for (const device of devices) {
        expect(storiesOn(device)).toEqual(stories);
        expect(device.settings.get(HOSTED_GROUP)).toEqual(devices[0].settings.get(HOSTED_GROUP));
        expect(peopleOn(device).toSorted()).toEqual(guests.toSorted());
        expect(await device.copy.sync()).toMatchObject({ taken: new Set(), sent: new Set() });
        expect(await device.ledger.unsent()).toEqual([]);
      }
      const isIn = (all, story) => all.some((other) => other.startsWith(story));
      expect(played.filter((story) => !isIn([...stories, ...deleted], story))).toEqual([]);
      expect(stories.filter((story, n) => isIn(stories.toSpliced(n, 1), story))).toEqual([]);

      rollBack = await backUp(database);
      await devices[1].store.remove(devices[1].ids());
      await devices[1].copy.sync();
      await rollBack();
      await syncAll(...devices);
      expect(devices.flatMap(storiesOn)).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: inject("postgres") ? 8 : 40 });
});
