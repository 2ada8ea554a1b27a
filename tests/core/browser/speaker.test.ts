import assert from "node:assert/strict";
import { createSpeaker } from "../../../core/browser/speaker.ts";

/** A speaker in mid-run, on a device whose contexts only keep their state. */
function running() {
  const contexts = [];
  const [window, document] = [new EventTarget(), new EventTarget()];
  const audioSession = { type: "auto" };
  class AudioContext {
    state = "suspended";
    constructor() {
      contexts.push(this);
    }
    enter(state) {
      this.state = state;
      return Promise.resolve().then(() => this.onstatechange?.());
    }
    resume = () => this.state === "interrupted" ? Promise.resolve() : this.enter("running");
    suspend = () => this.enter("suspended");
    close = () => this.enter("closed");
    createGain = () => ({
      connect() {},
      gain: { cancelScheduledValues() {}, setValueAtTime() {} },
    });
  }
  const { addEventListener } = globalThis;
  Object.assign(navigator, { audioSession });
  Object.assign(globalThis, { AudioContext, document });
  globalThis.addEventListener = window.addEventListener.bind(window);
  const speaker = createSpeaker();
  Object.assign(globalThis, { addEventListener });
  speaker.setAwake(true);
  return {
    speaker,
    contexts,
    audioSession,
    async tap() {
      window.dispatchEvent(new Event("pointerup"));
      await contexts.at(-1).enter(contexts.at(-1).state);
      return contexts.map(({ state }) => state);
    },
    show(visible) {
      Object.assign(document, { hidden: !visible }).dispatchEvent(new Event("visibilitychange"));
    },
  };
}

Deno.test("the next gesture replaces a context that the system stopped, and closes it", async () => {
  for (const states of [["interrupted"], ["suspended"], ["interrupted", "running"], ["closed"]]) {
    const { contexts, tap } = running();
    await tap();
    for (const state of states) await contexts[0].enter(state);
    assert.equal(contexts.length, 1);
    assert.deepEqual(await tap(), ["closed", "running"]);
    assert.deepEqual(await tap(), ["closed", "running"]);
  }
});

Deno.test("a context that says it runs is replaced after the page has been hidden", async () => {
  const { tap, show } = running();
  await tap();
  show(false);
  show(true);
  assert.deepEqual(await tap(), ["closed", "running"]);
});

Deno.test("a pause keeps the same context", async () => {
  const { speaker, tap } = running();
  await tap();
  speaker.setAwake(false);
  assert.deepEqual(await tap(), ["suspended"]);
  speaker.setAwake(true);
  assert.deepEqual(await tap(), ["running"]);
});

Deno.test("sound passes the silent switch only while cues are on and audible", () => {
  const { speaker, audioSession } = running();
  const types = [{}, { cues: true }, { muted: true }, { muted: false }, { cues: false }].map(
    (each) => {
      speaker.configure(each);
      return audioSession.type;
    },
  );
  assert.deepEqual(types, ["auto", "playback", "auto", "playback", "auto"]);
});
