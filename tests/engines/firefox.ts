/** Firefox as it is shipped, which speaks WebDriver BiDi itself. Playwright needs a patched one. */

import { join } from "node:path";
import { onPath } from "../needs.ts";
import { scratch } from "../scratch.ts";
import { until } from "../until.ts";
import { type Driver, inputBy, SCREEN, spawn } from "./driver.ts";

export const FIREFOX = onPath("firefox-esr", "firefox");

/** With no name resolved, nothing but the test's own server can be reached. */
const PREFERENCES = 'user_pref("network.dns.disabled", true);';

export async function startFirefox(): Promise<Driver> {
  await using cleanup = new AsyncDisposableStack();
  const profile = cleanup.use(scratch());
  profile.write("user.js", PREFERENCES);
  spawn(cleanup, FIREFOX, {
    args: ["--headless", "--no-remote", "--profile", profile.path, "--remote-debugging-port=0"],
    env: { HOME: join(profile.path, "home") },
  });
  const address = await until(() => JSON.parse(profile.read("WebDriverBiDiServer.json")), true);
  const socket = new WebSocket(`ws://127.0.0.1:${address.ws_port}/session`);
  await new Promise((resolve, reject) =>
    Object.assign(socket, { onopen: resolve, onerror: reject })
  );

  const waiting: PromiseWithResolvers<unknown>[] = [];
  socket.onmessage = ({ data }) => {
    const { id, result, error, message } = JSON.parse(data);
    if (error) waiting[id]?.reject(new Error(`${error}: ${message}`));
    else waiting[id]?.resolve(result);
  };
  socket.onclose = () => waiting.forEach(({ reject }) => reject(new Error("Firefox has gone.")));
  function send(method: string, params: object) {
    const id = waiting.push(Promise.withResolvers()) - 1;
    socket.send(JSON.stringify({ id, method, params }));
    return waiting[id].promise;
  }

  await send("session.new", { capabilities: {} });
  cleanup.defer(() => send("browser.close", {}).catch(() => {}));
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: SCREEN });
  const held = cleanup.move();
  return {
    ...inputBy((actions) => send("input.performActions", { context, actions })),
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const call = { expression, target: { context }, awaitPromise: true };
      const { result, exceptionDetails } = await send("script.evaluate", call);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
