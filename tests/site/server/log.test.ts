import assert from "node:assert/strict";
import { streamLog } from "../../../site/server/log.ts";

Deno.test("a log that nobody reads holds a bounded backlog, and says what it dropped", async () => {
  let text = "";
  const { log, flush } = streamLog({
    write(bytes) {
      const part = bytes.subarray(0, 4096);
      text += new TextDecoder().decode(part);
      return Promise.resolve(part.length);
    },
  });
  for (let line = 0; line < 20_005; line++) log(`${line}`);
  await flush();
  assert.match(text, /^0\n1\n[^]*\n19999\n5 requests were not logged.*\n$/);
});

Deno.test("a log whose reader has gone troubles nobody", async () => {
  const { log, flush } = streamLog({ write: () => Promise.reject(new Deno.errors.BrokenPipe()) });
  log("lost");
  await assert.doesNotReject(flush);
});
