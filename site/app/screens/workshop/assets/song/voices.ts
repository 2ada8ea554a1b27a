/** The sounds that a track can be played with: ready-made ones, and those that its file has. */
import { defineSound, type Sound } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { argumentOf, constantsOf, follow, namedImportsOf, textOf } from "../literal.ts";
import { objectOf, waveNames } from "../sound/mod.tsx";
import type { WrittenSong, WrittenTrack } from "./source.ts";

export interface Voice {
  readonly label: string;
  /** What a track's `sound` is set to. */
  readonly code: string;
}

/** A song ignores a voice's own pitch, so it says where an empty track's grid starts. */
function voice(label: string, sound: Parameters<typeof defineSound>[0]): Voice {
  return { label, code: codeOf(defineSound(sound)) };
}

const codeOf = (sound: Sound) => `defineSound(${objectOf(sound)})`;

/** In the order in which new tracks take them. */
export const readyVoices = (): Voice[] => [
  voice(t("Lead"), { pitch: 659, seconds: 0.2, volume: 0.2 }),
  voice(t("Bass"), { wave: "triangle", pitch: 165, seconds: 0.25 }),
  voice(t("Drum"), { wave: "noise", pitch: 262, slide: 0.3, seconds: 0.12, volume: 0.3 }),
  voice(t("Bell"), { wave: "sine", pitch: 1047, seconds: 0.6, volume: 0.3 }),
  voice(t("Flute"), { wave: "triangle", pitch: 659, seconds: 0.3, volume: 0.4 }),
  voice(t("Brass"), { wave: "saw", pitch: 330, seconds: 0.25, volume: 0.2 }),
  voice(t("Kick"), { wave: "sine", pitch: 165, slide: 0.25, seconds: 0.14, volume: 0.7 }),
  voice(t("Shaker"), { wave: "noise", pitch: 3136, seconds: 0.04, volume: 0.1 }),
];

/** A `const` below the track does not exist yet when the song is made. */
export function namedVoices(track: WrittenTrack): Voice[] {
  const { module, node } = follow(track.object);
  const above = [...constantsOf(module)].filter(([, value]) => value.node.to <= node.from);
  const imported = namedImportsOf(module).flatMap(({ path, name, local }) => {
    const other = module.open(path);
    const value = other && constantsOf(other).get(name);
    return value ? [[local, value] as const] : [];
  });
  return [...above, ...imported].filter(([, value]) => argumentOf(value, "defineSound"))
    .map(([name]) => ({ label: name, code: name }));
}

export function voiceOf(track: WrittenTrack): Voice {
  const name = textOf(track.voice);
  if (track.voice.node.name !== "CallExpression") return { label: name, code: name };
  const code = codeOf(track.sound);
  return readyVoices().find((ready) => ready.code === code) ??
    { label: waveNames()[track.sound.wave], code };
}

export function nextVoice({ tracks }: WrittenSong): Voice {
  const ready = readyVoices();
  const used = tracks.map((track) => voiceOf(track).code);
  return ready.find(({ code }) => !used.includes(code)) ?? ready[0];
}
