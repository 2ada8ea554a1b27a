import assert from "node:assert/strict";
import { createRecorder } from "../../../site/session/recorder.ts";

Deno.test("a recorder keeps each change of input, and nothing else", () => {
  const recorder = createRecorder();
  for (const bits of [0, 0, 1, 1, 1, 0, 0]) recorder.add([bits]);
  assert.deepEqual(recorder.changes, [{ tick: 3, input: [1] }, { tick: 6, input: [0] }]);
});
