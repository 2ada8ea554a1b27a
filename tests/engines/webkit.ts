/** WebKitGTK, the engine of Safari, through its own WebDriver and on a display that nobody sees. */

import { onPath } from "../needs.ts";
import { scratch } from "../scratch.ts";
import { follow } from "../site/cli/process.ts";
import { until } from "../until.ts";
import { type Driver, inputBy, SCREEN, spawn } from "./driver.ts";

const PATIENCE_MS = 60_000;
const XVFB = onPath("Xvfb");
export const WEBKIT = XVFB && onPath("WebKitWebDriver");

export async function startWebKit(): Promise<Driver> {
  await using cleanup = new AsyncDisposableStack();
  const home = cleanup.use(scratch());
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x640x24"];
  const [, display] = await follow(spawn(cleanup, XVFB, { args, stdout: "piped" }).stdout)(
    /(\d+)\n/,
  );

  const port = freePort();
  // With no GPU, compositing in software would take a core.
  const env = { DISPLAY: `:${display}`, HOME: home.path, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  spawn(cleanup, WEBKIT, { args: [`--port=${port}`, "--host=127.0.0.1"], env });

  let base = `http://127.0.0.1:${port}`;
  async function send(path: string, body?: object, method = body ? "POST" : "GET") {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(base + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await until(() => send("/status"), true);
  base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  cleanup.defer(() => send("", undefined, "DELETE"));
  const evaluate = (code: string) => send("/execute/sync", { script: `return ${code}`, args: [] });
  const toolbar = await evaluate("outerHeight - innerHeight");
  await send("/window/rect", { width: SCREEN.width, height: SCREEN.height + toolbar });
  const held = cleanup.move();
  return {
    ...inputBy((actions) => send("/actions", { actions })),
    goto: (url) => send("/url", { url }),
    evaluate,
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}

function freePort(): number {
  using probe = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return probe.addr.port;
}
