import assert from "node:assert/strict";
import * as fc from "fast-check";
import { mergeLanes, splitLanes } from "../../../core/sandbox/lanes.ts";

Deno.test("any bytes come back from their lanes unchanged, wherever the code ends", () => {
  const property = fc.property(
    fc.uint8Array({ maxLength: 400, size: "max" }),
    fc.nat(),
    (bytes, end) => {
      assert.deepEqual(mergeLanes(splitLanes(bytes, end % (bytes.length + 1))), bytes);
    },
  );
  fc.assert(property, { seed: 1 });
});
