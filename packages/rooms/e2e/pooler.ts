import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";
import { freePort, unprivilegedFolder } from "./postgres.ts";

const CERTIFICATE = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1
  -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout key.pem -out cert.pem`;
const TLS = `client_tls_sslmode = require
client_tls_key_file = key.pem
client_tls_cert_file = cert.pem`;

/** Puts pgbouncer, with its default settings, in front of a database until the test ends. */
export async function startPooler(databaseUrl: string, mode: string, { hasTls = false } = {}) {
  const { folder, user } = unprivilegedFolder();
  const url = new URL(databaseUrl);
  const port = await freePort();
  if (hasTls) {
    execFileSync("openssl", CERTIFICATE.split(/\s+/), { ...user, cwd: folder, stdio: "pipe" });
  }
  writeFileSync(join(folder, "users"), `"${url.username}" ""\n`);
  writeFileSync(
    join(folder, "pgbouncer.ini"),
    `[databases]
* = host=${url.hostname} port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = ${mode}
${hasTls ? TLS : ""}`,
  );
  const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const pooler = spawn("pgbouncer", ["pgbouncer.ini"], { ...user, cwd: folder, env });
  onTestFinished(async () => {
    if (pooler.kill("SIGKILL")) await once(pooler, "exit");
    rmSync(folder, { recursive: true });
  });
  await new Promise((resolve, reject) => {
    let log = "";
    pooler.stderr.on("data", (text) => {
      log += text;
      if (log.includes("process up")) resolve(undefined);
    });
    pooler.on("error", () => reject(new Error("This needs: sudo apt-get install pgbouncer")));
    pooler.on("exit", () => reject(new Error(log)));
  });
  url.port = String(port);
  // A certificate is checked against a name.
  if (hasTls) url.hostname = "localhost";
  return { url: url.href, certificate: join(folder, "cert.pem") };
}
