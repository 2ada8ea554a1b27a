import assert from "node:assert/strict";
import { listen } from "../../../site/server/host.ts";
import type { Route } from "../../../site/server/route.ts";
import { httpSuite } from "./suite.ts";

const onLoopback = (routes: Route[]) => listen(routes, { hostname: "127.0.0.1", port: 0 });

httpSuite("Deno.serve", onLoopback);

Deno.test("a request in flight is answered before the host stops", async () => {
  const [arrived, released] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const host = onLoopback([{
    method: "GET",
    path: "/slow/:word",
    async handler({ params }) {
      arrived.resolve();
      await released.promise;
      return new Response(params.word);
    },
  }]);
  const answer = fetch(`http://127.0.0.1:${host.port}/slow/done`);
  await arrived.promise;
  const stopped = host.stop();
  released.resolve();
  assert.equal(await (await answer).text(), "done");
  await stopped;
});
