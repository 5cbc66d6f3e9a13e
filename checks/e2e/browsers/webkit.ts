import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { freePort } from "../../../packages/rooms/e2e/postgres.ts";
import type { Command, Driver } from "./driver.ts";
import { findProgram, type Programs } from "./programs.ts";

const PATHS: Readonly<Record<Command, string>> = {
  Navigate: "url",
  ExecuteScript: "execute/sync",
  PerformActions: "actions",
  TakeScreenshot: "screenshot",
  SetWindowRect: "window/rect",
};

/** With a tight toolbar, the window can be as narrow as a phone. */
const TIGHT_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0 }";

/** Starts WebKitGTK's small browser, which has no background traffic, under its own WebDriver. */
export async function startWebKit(programs: Programs): Promise<Driver> {
  const program = findProgram(["WebKitWebDriver"], "webkit2gtk-driver");
  const settings = join(programs.home, ".config/gtk-3.0");
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, "gtk.css"), TIGHT_TOOLBAR);
  await programs.startScreen();
  const port = await freePort();
  programs.start(program, `--port=${port}`);

  const send = async (path: string, parameters?: object): Promise<unknown> => {
    const request = parameters && { method: "POST", body: JSON.stringify(parameters) };
    const signal = AbortSignal.timeout(60_000);
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { ...request, signal }).catch(
      (cause: unknown) => {
        throw new Error(`WebKit didn't answer ${path}.`, { cause });
      },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await vi.waitFor(() => send("status"), 30_000);
  const { sessionId } = (await send("session", { capabilities: {} })) as { sessionId: string };
  return (command, parameters) => send(`session/${sessionId}/${PATHS[command]}`, parameters);
}
