import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createNavigation } from "../../../../site/app/state/navigation.ts";

const HOME = "https://arcade.test/?seed=3";

/** A tab whose history jumps only when it is let to, as a real one does a moment later. */
function tab(entries = [{ state: null, href: HOME }]) {
  let at = entries.length - 1;
  let listener = () => {};
  const jumps: number[] = [];
  const window = {
    location: {
      get href() {
        return entries[at].href;
      },
    },
    history: {
      get state() {
        return entries[at].state;
      },
      pushState: (state, _, url) => entries.splice(++at, Infinity, { state, href: `${url}` }),
      replaceState: (state, _, url = entries[at].href) => entries[at] = { state, href: `${url}` },
      go: (by) => jumps.push(by),
    },
    addEventListener: (_, added) => listener = added,
  };
  const navigation = createNavigation(window);
  const closed: string[] = [];

  async function rest() {
    for (await null; jumps.length; await null) {
      at += jumps.shift();
      listener();
    }
  }
  return {
    navigation,
    closed,
    entries,
    rest,
    open: (key, fragment?) => navigation.push({ key, fragment, onClose: () => closed.push(key) }),
    keys: () => navigation.layers.value.map(({ key }) => key),
    /** How many presses of Back stay in the app. */
    depth: () => at,
    href: () => window.location.href,
    async go(by) {
      await rest();
      if (entries[at + by]) jumps.push(by);
      await rest();
    },
    follow(hash) {
      window.history.pushState(null, "", HOME + hash);
      listener();
    },
  };
}

Deno.test("Back closes the top layer, and nothing else", async () => {
  const { open, go, keys, closed } = tab();
  open("workshop");
  open("drafts");
  await go(-1);
  assert.deepEqual([keys(), closed], [["workshop"], ["drafts"]]);
});

Deno.test("a layer's fragment is in the address only while it is open", async () => {
  const { navigation, open, rest, href } = tab();
  open("workshop", "#workshop");
  open("drafts");
  assert.equal(href(), `${HOME}#workshop`);
  navigation.close("workshop");
  await rest();
  assert.equal(href(), HOME);
});

Deno.test("a link that is followed is in the address, and leaves no dead Back", async () => {
  const { navigation, follow, open, rest, href, depth } = tab();
  follow("#dino1");
  await rest();
  assert.deepEqual([href(), depth()], [`${HOME}#dino1`, 0]);
  open("received");
  navigation.close("received");
  navigation.setAddress((url) => url.hash = "");
  await rest();
  assert.deepEqual([href(), depth()], [HOME, 0]);
});

Deno.test("a reload leaves no dead Back for what was open before it", async () => {
  const before = tab();
  before.open("home");
  before.open("mix");
  const { rest, depth } = tab(before.entries);
  await rest();
  assert.equal(depth(), 0);
});

Deno.test("whatever is done, there is one Back for each open layer", async () => {
  const step = fc.constantFrom("open", "close", "closeAll", "back", "forward", "follow", "rest");
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 20 }), async (steps) => {
      const { navigation, open, go, follow, rest, keys, depth, closed } = tab();
      let opened = 0;
      for (const step of steps) {
        if (step === "open") open(`${++opened}`);
        if (step === "close") navigation.close(keys().at(-1));
        if (step === "closeAll") navigation.closeAll();
        if (step === "back") await go(-1);
        if (step === "forward") await go(1);
        if (step === "follow") await rest().then(() => follow("#daily"));
        if (step === "rest") await rest();
      }
      await rest();
      assert.equal(depth(), keys().length);
      assert.equal(new Set([...closed, ...keys()]).size, closed.length + keys().length);
      assert.equal(closed.length + keys().length, opened);
    }),
    { seed: 1, numRuns: 200 },
  );
});
