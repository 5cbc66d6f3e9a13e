import { expect, test } from "vitest";
import { Api, accepted, ROLL } from "../../../packages/rooms/test/support/api.ts";
import { siteForTest } from "../rooms/support.ts";
import { HOST, type Nginx, startNginx } from "./nginx.ts";
import { readFromRoot } from "./programs.ts";
import { visit } from "./visitor.ts";

/** The site behind nginx, trusting as many proxies as the systemd unit says. */
async function behindNginx(env: NodeJS.ProcessEnv = {}): Promise<Nginx> {
  const proxies = /RATTLECUP_PROXIES=(\d+)/.exec(readFromRoot("deploy/rattlecup.service"))?.[1];
  return startNginx((await siteForTest({ RATTLECUP_PROXIES: proxies, ...env })).url);
}

test("plain HTTP leads to HTTPS, where pages come over HTTP/2", async () => {
  const nginx = await behindNginx();
  const { status, headers } = await fetch(`${nginx.httpUrl}/r/KTB4XW?a=1`, { redirect: "manual" });
  expect([status, headers.get("location")]).toEqual([308, `https://${HOST}/r/KTB4XW?a=1`]);

  const { protocol, send } = await visit(nginx);
  expect(protocol).toBe("h2");
  const page = await send("/yahtzee");
  expect(page.status).toBe(200);
  expect(page.headers.get("strict-transport-security")).toMatch(/^max-age=/);
  expect(await page.text()).toMatch(/<title>Yahtzee/);
});

test("ten streams on one connection each hear a move while they are still open", async () => {
  const { send } = await visit(await behindNginx());
  const room = await new Api(send).game();
  const streams = await Promise.all(Array.from({ length: 10 }, () => room.listen()));
  const [entry] = accepted(await room.move(0, 0, ROLL)).entries;
  for (const heard of streams) {
    await expect.poll(() => heard.text).toContain(JSON.stringify(entry));
    expect(heard.isOver).toBe(false);
  }
});

test("limits go by the visitor's real address, whatever the visitor claims", async () => {
  const nginx = await behindNginx({ RATTLECUP_MAX_ROOMS_PER_HOUR: "1" });
  const makeRoom = async (from: string, claim: string): Promise<number> => {
    const api = new Api((await visit(nginx, from)).send);
    const headers = { "x-forwarded-for": claim, "x-real-ip": claim };
    return (await api.post("rooms", { game: "yahtzee", name: "Ann" }, { headers })).status;
  };
  expect(await makeRoom("127.0.0.2", "192.0.2.1")).toBe(200);
  expect(await makeRoom("127.0.0.2", "192.0.2.2")).toBe(429);
  expect(await makeRoom("127.0.0.3", "192.0.2.1")).toBe(200);
});
