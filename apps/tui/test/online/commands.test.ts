import { expect, onTestFinished, test, vi } from "vitest";
import { annsRoom, runBeside } from "./people.ts";
import { serve, serveWithOwnCertificate, startSite } from "./site.ts";

const failure = (status: number, sentence: RegExp) => ({
  status,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^${sentence.source}\n$`)),
});

test("a server that can't be reached gets a sentence", async () => {
  const site = await startSite();
  await site.stop();
  const unreachable = failure(1, /Can't reach http:\/\/127.0.0.1:\d+\./);
  expect(await runBeside(site.server, ["host", "Yahtzee"])).toEqual(unreachable);
  expect(await runBeside(site.server, ["join", "ktb", "4xw"])).toEqual(unreachable);
});

test("a certificate that isn't trusted is named, with a remedy that works", async () => {
  const { server, certificate } = await serveWithOwnCertificate();
  expect(await runBeside(server, ["host", "Yahtzee"])).toEqual(
    failure(
      1,
      /The certificate of https:\S+ isn't trusted \(DEPTH_ZERO_SELF_SIGNED_CERT\).* set NODE_EXTRA_CA_CERTS .*/,
    ),
  );
  vi.stubEnv("NODE_EXTRA_CA_CERTS", certificate);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await runBeside(server, ["host", "Yahtzee"])).toEqual(
    failure(1, /.* didn't answer like a Rattlecup server.*/),
  );
});

test("a bad code, an unknown code and a full room each get a sentence", async () => {
  const { site, ann, address } = await annsRoom();
  const join = (...args: string[]) => runBeside(site.server, ["join", ...args]);
  expect(await join("HELLO")).toEqual(failure(1, /That is not a room's link or code\. .*/));
  expect(await join("KTB4XW")).toEqual(failure(1, /There is no room .*/));
  for (let seat = 1; seat < 8; seat++) await ann.addComputer("easy");
  expect(await join(address.code)).toEqual(failure(1, /All 8 seats are taken, .*--watch.*/));
  expect(await join(address.code, "--watch")).toEqual(failure(1, /This needs a terminal.*/));
});

test("--server wins over RATTLECUP_SERVER, and its words can't steer the terminal", async () => {
  const site = await startSite();
  const error = { code: "no", message: "\u001b]0;title\u0007\u009b2J\nNo." };
  const { server } = await serve(async () => Response.json({ error }, { status: 403 }));
  const outcome = await runBeside(site.server, ["join", "KTB4XW", "--server", server]);
  expect(outcome).toEqual(failure(1, /�\]0;title��2J�No\./));
});

test.each([
  [["host", "chess"], /The game must be one of yahtzee, bunco, night, not "chess"\./],
  [["host", "bunco", "--name", "A\u001b[2J"], /The name .* has a control character in it\./],
  [["host", "bunco", "--server", "ftp://x"], /A server's address looks like .*/],
])("%j is wrong usage", async (args, sentence) => {
  const { server } = await startSite();
  expect(await runBeside(server, args)).toEqual(failure(2, sentence));
});
