import assert from "node:assert/strict";
import { defineSong, defineSound } from "dino";
import { createSpeaker } from "../../../core/browser/speaker.ts";

/** A speaker in mid-run, on a device whose contexts only keep their state. */
function running() {
  const contexts = [];
  const [window, document] = [new EventTarget(), new EventTarget()];
  const sources = new Set();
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
    currentTime = 0;
    sampleRate = 8000;
    createGain = () => ({
      connect() {},
      disconnect() {},
      gain: { cancelScheduledValues() {}, setValueAtTime() {}, setTargetAtTime() {} },
    });
    createBuffer = (_, length) => ({ getChannelData: () => new Float32Array(length) });
    createBufferSource() {
      const source = {
        connect: (next) => next,
        disconnect() {},
        start: () => sources.add(source),
        stop: () => sources.delete(source),
      };
      return source;
    }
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
    sources,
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

Deno.test("waking before a rest has been reported keeps the same context", async () => {
  const { speaker, contexts, tap } = running();
  await tap();
  const resumed = Promise.withResolvers();
  contexts[0].resume = () => resumed.promise;
  speaker.setAwake(false);
  speaker.setAwake(true);
  await contexts[0].enter("suspended");
  resumed.resolve(await contexts[0].enter("running"));
  assert.deepEqual(await tap(), ["running"]);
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

const song = defineSong({ tracks: [{ sound: defineSound({ pitch: 440 }), notes: "C4 E4" }] });
const music = { song: 0, ticks: 0, loop: true };

Deno.test("a song stops for Music off, a mute, no volume and a hidden page", async () => {
  for (const change of [{ music: false }, { muted: true }, { volume: 0 }, "hidden"]) {
    const { speaker, sources, tap, show } = running();
    await tap();
    speaker.followSong(song, music);
    assert.equal(sources.size, 2);
    if (change === "hidden") show(false);
    else speaker.configure(change);
    speaker.followSong(song, music);
    assert.equal(sources.size, 0);
  }
});

Deno.test("a song wakes a sleeping speaker, which rests again when it stops", async () => {
  const { speaker, sources, tap } = running();
  await tap();
  speaker.setAwake(false);
  speaker.followSong(song, music);
  assert.deepEqual(await tap(), ["running"]);
  speaker.followSong(song, music);
  assert.equal(sources.size, 2);
  speaker.followSong();
  assert.deepEqual(await tap(), ["suspended"]);
});
