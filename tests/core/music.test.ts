import assert from "node:assert/strict";
import { definePlugin, defineSong, defineSound } from "dino";
import { createSkinCache } from "../../core/assets/mod.ts";
import { testStage } from "./test-stage.ts";

const flute = defineSound({ name: "flute", pitch: 440 });
const theme = defineSong({ tracks: [{ sound: flute, notes: "C4 E4" }] });
const band = (update = (_game) => {}) =>
  definePlugin({ name: "band", init: (game) => game.playSong(theme), update });
const endAt = (tick) => band((game) => game.tick === tick && game.end());

/** A stage whose panes share one speaker, which keeps what it was last told. */
function listen(...panes) {
  const skin = { name: "buzz", sounds: [defineSound({ name: "flute", wave: "saw", pitch: 99 })] };
  const skinCache = createSkinCache({ findSkin: () => Promise.resolve(skin) });
  const heard = { song: undefined, ticks: undefined, sounds: [] };
  const speaker = {
    play: ({ name }) => heard.sounds.push(name),
    followSong: (song, music) => Object.assign(heard, { song, ticks: song && music.ticks }),
  };
  const outputs = () => ({ speaker, resources: skinCache.resources() });
  return { ...testStage(...panes.map((pane) => ({ ...pane, ...outputs() }))), heard, skinCache };
}

Deno.test("a song is heard only while the stage runs, and goes on from the run's place", () => {
  const { stage, run, heard, refreshUntil } = listen({ plugins: [band()] });
  assert.equal(heard.song, undefined);
  stage.start(0);
  refreshUntil(1000);
  assert.deepEqual([heard.song, heard.ticks], [theme, run.tick]);
  stage.pause();
  assert.equal(heard.song, undefined);
  stage.resume(1000);
  refreshUntil(2000);
  assert.equal(heard.song, undefined);
  refreshUntil(2500);
  assert.equal(heard.ticks, run.tick);
  stage.step(2500);
  refreshUntil(2600);
  assert.equal(heard.song, undefined);
});

Deno.test("a song stops when its run leaves the stage, fails or stops it", () => {
  const fail = () => assert.fail("on purpose");
  const endings = [
    [band(), (stage) => stage.open([])],
    [band((game) => game.tick === 40 && fail())],
    [band((game) => game.tick === 40 && game.stopSong())],
  ];
  for (const [plugin, act] of endings) {
    const { stage, heard, refreshUntil } = listen({ plugins: [plugin] });
    stage.start(0);
    refreshUntil(500);
    assert.ok(heard.song);
    act?.(stage);
    refreshUntil(700);
    assert.equal(heard.song, undefined);
  }
});

Deno.test("a song plays through the scene after the end, and no longer", () => {
  const { stage, heard, refreshUntil } = listen({ plugins: [endAt(1)] });
  stage.start(0);
  refreshUntil(2900);
  assert.deepEqual([stage.phase, heard.song], ["over", theme]);
  refreshUntil(3100);
  assert.equal(heard.song, undefined);
});

Deno.test("in a race the song is that of a run that is still going, and never a ghost's", () => {
  const quitter = band((game) => game.tick === 30 && (game.stopSong(), game.end()));
  const race = listen({ plugins: [quitter] }, { plugins: [band()] });
  const haunted = listen({ plugins: [quitter] }, { plugins: [band()], ghost: true });
  for (const { stage, refreshUntil } of [race, haunted]) {
    stage.start(0);
    refreshUntil(1000);
  }
  assert.deepEqual([race.heard.song, haunted.heard.song], [theme, undefined]);
});

Deno.test("sounds on the music channel give way while a song is on", () => {
  const note = defineSound({ name: "note", pitch: 440, channel: "music" });
  const { stage, heard } = listen({
    plugins: [band((game) => {
      if (game.tick === 2) game.stopSong();
      for (const sound of [note, flute]) game.play(sound);
    })],
  });
  stage.step(0);
  stage.step(0);
  assert.deepEqual(heard.sounds, ["flute", "note", "flute"]);
});

Deno.test("a skin replaces a track's sound, in the middle of a song", async () => {
  const { stage, heard, refreshUntil, skinCache } = listen({ plugins: [band()] });
  stage.start(0);
  await skinCache.select("buzz");
  refreshUntil(100);
  assert.equal(heard.song.tracks[0].sound.wave, "saw");
});
