import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { freePort } from "../../../packages/rooms/e2e/postgres.ts";
import { findProgram, readFromRoot, scratchFolder } from "./programs.ts";

/** The name in deploy/nginx.conf. It is only ever sent to loopback, and never looked up. */
export const HOST = "dice.example";

/** A running nginx. */
export interface Nginx {
  readonly httpUrl: string;
  readonly httpsPort: number;
  /** Its self-made certificate, for a client to trust. */
  readonly certificate: Buffer;
}

/** Runs deploy/nginx.conf until the test ends, changing only its addresses and its certificate. */
export async function startNginx(siteUrl: string): Promise<Nginx> {
  const folder = scratchFolder();
  // When root starts nginx, its workers are another user.
  chmodSync(folder, 0o755);
  const [httpPort, httpsPort] = [await freePort(), await freePort()];
  const site = readFromRoot("deploy/nginx.conf")
    .replace("127.0.0.1:3000", new URL(siteUrl).host)
    .replace("listen 80", `listen 127.0.0.1:${httpPort}`)
    .replace("listen 443", `listen 127.0.0.1:${httpsPort}`)
    .replace(/listen \[::\].*/g, "")
    .replaceAll(`/etc/letsencrypt/live/${HOST}`, folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(" ");
  const main = `daemon off; pid pid; events {} http { access_log off; ${temporary}\n${site} }`;
  writeFileSync(join(folder, "nginx.conf"), main);
  const certificate = makeCertificate(folder);

  const args = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  execFileSync(findProgram("nginx"), [...args, "-t", "-q"]);
  const nginx = spawn(findProgram("nginx"), args, { stdio: ["ignore", "ignore", "inherit"] });
  onTestFinished(async () => {
    if (nginx.kill()) await once(nginx, "exit");
  });
  const httpUrl = `http://127.0.0.1:${httpPort}`;
  await expect.poll(() => fetch(httpUrl, { redirect: "manual" })).toBeDefined();
  return { httpUrl, httpsPort, certificate };
}

function makeCertificate(folder: string): Buffer {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${HOST}
    -addext subjectAltName=DNS:${HOST} -keyout privkey.pem -out fullchain.pem`;
  execFileSync(findProgram("openssl"), request.split(/\s+/), { cwd: folder, stdio: "pipe" });
  return readFileSync(join(folder, "fullchain.pem"));
}
