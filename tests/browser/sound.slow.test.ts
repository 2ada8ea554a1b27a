import assert from "node:assert/strict";
import { bundleText } from "../../site/build/bundler.ts";
import { makeLink } from "../../site/formats/share/mod.ts";
import { ROOT } from "../scratch.ts";
import { browserTest } from "./harness.ts";
import { playLink } from "./share.ts";
import { player } from "./player.ts";

/** Notes each context, each voice that starts or is still connected, and each vibration. */
function eavesdrop() {
  Object.assign(globalThis, { contexts: [], started: [], connected: new Set(), vibrations: [] });
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  };
  const { start, disconnect } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    started.push(Math.round(this.buffer.duration * 1000));
    connected.add(this);
    start.call(this, ...times);
  };
  AudioBufferSourceNode.prototype.disconnect = function () {
    connected.delete(this);
    disconnect.call(this);
  };
  navigator.vibrate = (lengthMs) => vibrations.push(lengthMs);
  /** As iOS does during a call: the context stops, and ignores `resume` except in a gesture. */
  globalThis.interrupt = async () => {
    const context = contexts.at(-1);
    const { resume } = AudioContext.prototype;
    context.resume = () =>
      globalThis.event?.type === "keydown" ? resume.call(context) : Promise.resolve();
    await context.suspend();
  };
}

/** Sounds are told apart by their lengths. */
const JUMP_MS = 130;

/** Polls by the clock, since a player's animation frames stand still. */
const until = (page, condition, value?) => page.waitForFunction(condition, value, { polling: 20 });
const state = (page, name) => until(page, (name) => contexts.at(-1)?.state === name, name);
const takeStarted = (page) => page.evaluate(() => started.splice(0));

/** A blank page with the exports of one of the platform's files, and a sound to play. */
async function bench(rig, file) {
  const { page } = await rig.phone();
  const options = { format: "iife", globalName: "platform" };
  const content = await bundleText(ROOT, `core/browser/${file}`, options);
  await page.evaluate(eavesdrop);
  await page.addScriptTag({ content });
  await page.evaluate(() => {
    const plain = { wave: "square", pitch: [440], slide: 1, seconds: 0.2, volume: 1, vibrate: 0 };
    globalThis.sound = (changes) => ({ ...plain, channel: "effects", ...changes });
    globalThis.cue = { sound: 0, pitch: 1, volume: 1 };
  });
  return page;
}

browserTest("a flood of wild cues is capped, never clips and leaves no nodes", async (rig) => {
  const page = await bench(rig, "mixer.ts");
  const { peak, voices } = await page.evaluate(async () => {
    const context = new OfflineAudioContext(1, 24_000, 48_000);
    const mixer = platform.createMixer(context, 1, () => {});
    const wild = [NaN, Infinity, -1, 0, 1e9, 1];
    for (const pitch of wild) {
      for (const volume of wild) {
        for (const channel of ["effects", "music", "cues"]) {
          mixer.play(sound({ channel, wave: "sine" }), { pitch, volume });
        }
      }
    }
    const samples = (await context.startRendering()).getChannelData(0);
    return { peak: Math.max(...samples.map(Math.abs)), voices: started.length };
  });
  assert.ok(peak > 0.8 && peak <= 0.9, `The peak is ${peak}.`);
  assert.equal(voices, 24);
  await until(page, () => connected.size === 0);
});

browserTest("a song's notes sound on the beat, under the ceiling, until it stops", async (rig) => {
  const page = await bench(rig, "mixer.ts");
  const { onsets, peak } = await page.evaluate(async () => {
    const rateHz = 48_000;
    const context = new OfflineAudioContext(1, 2 * rateHz, rateHz);
    const mixer = platform.createMixer(context, 1, () => {});
    const tracks = Array(8).fill({ sound: sound({ seconds: 0.1 }), notes: "C4 E4 ." });
    const song = { bpm: 120, stepsPerBeat: 2, seconds: 0.75, tracks };
    for (const time of [0, 0.07, 0.3, 0.33, 0.55, 0.8, 1, 1.2, 1.4]) {
      context.suspend(time).then(() => {
        if (time < 1.4) mixer.followSong(song, { ticks: Math.floor(time * 60), loop: true });
        else mixer.stopSong();
        context.resume();
      });
    }
    const samples = (await context.startRendering()).getChannelData(0);
    const onsets = [];
    let [peak, lastHeard] = [0, -Infinity];
    samples.forEach((sample, at) => {
      if (!sample) return;
      if (at - lastHeard > rateHz / 100) onsets.push(Math.round(at / rateHz * 1000));
      [peak, lastHeard] = [Math.max(peak, Math.abs(sample)), at];
    });
    return { onsets, peak };
  });
  assert.deepEqual(onsets, [30, 280, 780, 1030]);
  assert.ok(peak > 0.1 && peak <= 0.3, `The peak is ${peak}.`);
  await until(page, () => connected.size === 0);
});

browserTest("the speaker obeys its settings, and outlives a closed context", async (rig) => {
  const page = await bench(rig, "speaker.ts");
  await page.evaluate(() => (globalThis.speaker = platform.createSpeaker()).setAwake(true));
  await page.keyboard.press("Space");
  await state(page, "running");
  await page.evaluate(() => contexts[0].close());
  await page.keyboard.press("Space");
  await state(page, "running");

  const heardWith = (settings) =>
    page.evaluate((settings) => {
      speaker.configure(settings);
      for (const [channel, seconds] of [["effects", 0.1], ["music", 0.2], ["cues", 0.3]]) {
        speaker.play(sound({ channel, seconds, vibrate: 400 }), cue);
      }
      return [started.splice(0), vibrations.splice(0)];
    }, settings);
  assert.deepEqual(await heardWith({ vibration: false }), [[100, 200], []]);
  const flipped = { music: false, cues: true, vibration: true };
  assert.deepEqual(await heardWith(flipped), [[100, 300], [400]]);
  assert.deepEqual(await heardWith({ muted: true, vibration: false }), [[], []]);
  await state(page, "suspended");
  assert.equal(await page.evaluate(() => connected.size), 0);

  await page.evaluate(() => {
    speaker.setAwake(false);
    speaker.configure({ muted: false });
    speaker.play(sound(), cue);
  });
  await until(page, () => started.length === 1 && connected.size === 0);
  await state(page, "suspended");
});

browserTest("a gesture in a menu unlocks the speaker, which then rests", async (rig) => {
  const page = await bench(rig, "speaker.ts");
  await page.evaluate(() => {
    platform.createSpeaker();
    const { suspend } = AudioContext.prototype;
    AudioContext.prototype.suspend = function () {
      globalThis.suspendedFrom ??= this.state;
      return suspend.call(this);
    };
  });
  await page.touchscreen.tap(100, 100);
  await until(page, () => globalThis.suspendedFrom === "running");
  await state(page, "suspended");
});

browserTest("with no Web Audio the speaker is silent, and still vibrates", async (rig) => {
  const page = await bench(rig, "speaker.ts");
  await page.evaluate(() => {
    delete globalThis.AudioContext;
    (globalThis.speaker = platform.createSpeaker()).setAwake(true);
  });
  await page.keyboard.press("Space");
  await page.evaluate(() => speaker.play(sound({ vibrate: 50 }), cue));
  assert.deepEqual(await page.evaluate(() => [started, vibrations]), [[], [50]]);
});

browserTest("sound unlocks on the first tap, and is suspended when idle", async (rig) => {
  const { page, start, frames, pause, resume, crash } = await player(rig, {}, eavesdrop);
  assert.equal(await page.evaluate(() => contexts.length), 0);
  await start();
  await state(page, "running");
  await frames(30);
  assert.ok((await takeStarted(page)).length > 0);
  await pause();
  // The stage goes idle in the frame that it had already asked for.
  await frames(1);
  await state(page, "suspended");
  await resume();
  await state(page, "running");
  await crash();
  await frames(200);
  await state(page, "suspended");
  assert.deepEqual(await page.evaluate(() => [connected.size, vibrations]), [0, [120]]);
});

browserTest("after each of two interruptions the next jump is heard, alone", async (rig) => {
  const { page, start, frames } = await player(rig, {}, eavesdrop);
  await start();
  for (let interruption = 0; interruption < 2; interruption++) {
    await state(page, "running");
    await frames(2);
    await page.evaluate(() => interrupt());
    await until(page, () => connected.size === 0);
    await takeStarted(page);
    await frames(70);
    await page.keyboard.press("Space");
    await state(page, "running");
    assert.deepEqual(await takeStarted(page), []);
    await frames(1);
    assert.ok((await takeStarted(page)).includes(JUMP_MS));
  }
});

browserTest("a mute is kept after a reload", async (rig) => {
  const { page, open, start, frames } = await player(rig, {}, eavesdrop);
  await page.keyboard.press("KeyM");
  await open();
  await start();
  await frames(30);
  assert.deepEqual(await page.evaluate(() => [contexts.length, started]), [0, []]);
  await page.keyboard.press("KeyM");
  await state(page, "running");
  await frames(30);
  assert.ok((await takeStarted(page)).length > 0);
});

browserTest("a guest's song plays in place of the tune, and stops for a pause", async (rig) => {
  const source = `import { defineSong, defineSound } from "dino";
    const sound = defineSound({ pitch: 440, seconds: 0.077 });
    const song = defineSong({ tracks: [{ sound, notes: "C4 E4" }] });
    export default { name: "band", init: (game) => game.playSong(song) };`;
  const { page, context, open, phase } = await rig.phone();
  await context.addInitScript(eavesdrop);
  await open();
  await playLink(page, makeLink({ guests: [{ file: "band.ts", source }] }, ""), "band");
  await page.touchscreen.tap(200, 400);
  const notes = () => until(page, () => started.filter((ms) => ms === 77).length >= 3);
  await notes();
  await page.keyboard.press("KeyP");
  await phase("paused");
  await state(page, "suspended");
  assert.equal(await page.evaluate(() => connected.size), 0);
  const MELODY_MS = 160;
  assert.ok(!(await takeStarted(page)).includes(MELODY_MS));
  await page.keyboard.press("KeyP");
  await notes();
});
