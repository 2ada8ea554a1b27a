import assert from "node:assert/strict";
import { saveFile, textFile } from "../../../../site/app/ui/save.ts";

const FILE = textFile({ name: "mine.txt", text: "Mine" });
/** A download's address is released by a timer that outlasts the test. */
const test = (name, fn) => Deno.test({ name, fn, sanitizeOps: false, sanitizeResources: false });

/** A device whose share sheet gives these answers in turn. With none it has no sheet. */
function device(answers: string[], isActive = true) {
  const [shared, downloaded] = [[], []];
  const createElement = () => ({
    click() {
      downloaded.push(this.download);
    },
  });
  Object.assign(globalThis, { document: { createElement } });
  Object.assign(navigator, {
    userActivation: { isActive },
    canShare: answers.length ? () => true : undefined,
    share({ files }) {
      const answer = answers.shift();
      if (answer !== "shared") return Promise.reject(new DOMException("", answer));
      return Promise.resolve(shared.push(files[0].name));
    },
  });
  return () => ({ shared, downloaded });
}

test("a file goes to the share sheet where there is one", async () => {
  const sent = device(["shared"]);
  assert.match((await saveFile(FILE)).text, /Check that it arrived/);
  assert.deepEqual(sent(), { shared: ["mine.txt"], downloaded: [] });
});

test("it is downloaded where there is no sheet, or the sheet refuses it", async () => {
  for (const answers of [[], ["NotAllowedError"]]) {
    const sent = device(answers);
    assert.match((await saveFile(FILE)).text, /Look for mine.txt/);
    assert.deepEqual(sent(), { shared: [], downloaded: ["mine.txt"] });
  }
});

test("a cancelled sheet saves nothing, says so, and offers a download", async () => {
  const sent = device(["AbortError"]);
  const { kind, text, next } = await saveFile(FILE);
  assert.equal(kind, "problem");
  assert.match(text, /not saved/);
  assert.deepEqual(sent(), { shared: [], downloaded: [] });
  await next.run();
  assert.deepEqual(sent().downloaded, ["mine.txt"]);
});

test("a file that took too long to make waits for another tap", async () => {
  const sent = device(["NotAllowedError", "shared"], false);
  const { text, next } = await saveFile(FILE);
  assert.match(text, /not saved yet/);
  await next.run();
  assert.deepEqual(sent(), { shared: ["mine.txt"], downloaded: [] });
});
