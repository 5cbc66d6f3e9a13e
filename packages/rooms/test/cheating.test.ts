import { createRoom, describeVerdict } from "@rattlecup/client/online";
import { expect, test } from "vitest";
import { eventually, ROLL } from "./support/api.ts";
import { connect, playOut, SITE, startNetwork, startPair } from "./support/clients.ts";

/** A server whose streams pass through `network.edit` on their way out. */
async function dishonestNetwork(edit = (text) => text) {
  const network = Object.assign(await startNetwork(), { edit });
  network.carry = async (request) => {
    const response = await network.deliver(request);
    if (!request.url.includes("/events")) return response;
    const transform = (bytes, out) => out.enqueue(Buffer.from(network.edit(String(bytes))));
    return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
  };
  return network;
}

const nextFace = (_, face) => `"faces":[${(Number(face) % 6) + 1}`;

test.each([
  ["a roll", (text) => text.replace(/"faces":\[(\d)/, nextFace), /at move 1\. The dice show/],
  ["the secret", (text) => text.replace(/"secret":"\w+/, `"secret":"${"0".repeat(64)}`), /match/],
  ["the reveal", (text) => text.replace(/,"secret":"\w+"/, ""), /has not revealed/],
])("a server that tampers with %s is caught at the end", async (_, edit, fault) => {
  await dishonestNetwork(edit);
  // Without jokers, the same boxes are legal whatever the dice show.
  const room = { game: "yahtzee", name: "Ann", setup: { rules: "none" } };
  const ann = await connect({ ticket: await createRoom(SITE, room) });
  await ann.start();
  await playOut(ann);
  expect(describeVerdict(ann.getView().verdict)).toMatch(/^These dice failed their check/);
  expect(ann.getView().verdict.fault).toMatch(fault);
});

test.each([
  [/"commitment":"\w+/, `"commitment":"${"0".repeat(64)}`, /changed the hash/],
  [/,"nonce":"\w+"/, "", /left your nonce out/],
  [/"name":"Ann/, '"name":"\\u001b[2J', /newer Rattlecup/],
  [/id: 3/, "id: 4", /unreadable/],
  [/"type":"roll"/, '"type":"juggle"', /^This room needs a newer Rattlecup[^.]*\.$/],
  [/"type":"started"/, '"type":"teleported"', /newer Rattlecup/],
  [/"faces":\[\d/, '"faces":[7', /broke the rules\. A die shows 1 to 6, not 7/],
  [/"rules":"forced/, '"rules":"\\u001b[2J', /newer Rattlecup/],
  [/^id: 1\n.*/s, `data: ${"x".repeat(2 ** 21)}`, /unreadable/],
])("a client gives up on a server that changes %s", async (pattern, replacement, notice) => {
  const network = await dishonestNetwork();
  const [ann, bo] = await startPair();
  await ann.move(ROLL);
  network.edit = (text) => text.replace(pattern, replacement);
  const reloaded = await connect({ ticket: bo.memory.ticket });
  await eventually(() => expect(reloaded.getView().connection).toBe("closed"));
  expect(reloaded.getView().notice).toMatch(notice);
});

test("a server's own words can't steer a terminal, and a stranger's page is named", async () => {
  const network = await startNetwork();
  const create = () => createRoom(SITE, { game: "bunco", name: "Ann" });
  const error = { code: "x", message: `\u001b]0;\u202e${"!".repeat(999)}` };
  network.carry = async () => Response.json({ error }, { status: 400 });
  await expect(create()).rejects.toThrow(/^�\]0;�!{295}$/);
  network.carry = async () => new Response("<html>");
  await expect(create()).rejects.toThrow("didn't answer like a Rattlecup server");
});
