import assert from "node:assert/strict";
import { openStore, StoreUnavailable } from "../../../site/server/gallery/store/mod.ts";
import { cable, postgresTest, startPostgres } from "../../postgres.ts";
import { until } from "../../until.ts";
import { entry, found, runSuite } from "./store-behaviours.ts";

postgresTest("the store on PostgreSQL", async (t) => {
  await using server = await startPostgres();
  await runSuite(t, "postgres", server.database);

  await t.step("it is unavailable while cut off or unanswered, and then recovers", async () => {
    using line = cable(await server.database());
    const store = openStore({ dataDir: "unused", databaseUrl: line.url });
    try {
      for (const [i, outage] of [line.cut, line.cut, line.silence].entries()) {
        outage();
        await Promise.all(
          [store.list({ limit: 1 }), store.add(entry("lost")), store.tally("key", 1, 0)]
            .map((call) => assert.rejects(call, StoreUnavailable)),
        );
        await line.mend();
        await until(() => store.ping().then(() => true, () => false));
        assert.equal(await store.add(entry(`e${i}`)), true);
      }
      assert.deepEqual(await found(store), ["e2", "e1", "e0"]);
    } finally {
      await store.close();
    }
  });
});
