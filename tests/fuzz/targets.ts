/** Each parser of ours, and the way to try one. */

import { createDice } from "./dice.ts";
import { song, tileMap } from "./definitions.ts";
import { mapSource, songSource } from "./editors.ts";
import { frames } from "./frames.ts";
import { gallery, postgresGallery } from "./gallery.ts";
import { chatMessage, sourceText } from "./messages.ts";
import { link, pluginFile, qrFrames, replay } from "./shared.ts";
import { backup, config, pixelMap, saveFile } from "./typed.ts";

export const TARGETS = {
  "link": link,
  "qr-frames": qrFrames,
  "plugin-file": pluginFile,
  "replay": replay,
  "chat-message": chatMessage,
  "source-text": sourceText,
  "config": config,
  "save-file": saveFile,
  "backup": backup,
  "pixel-map": pixelMap,
  "tile-map": tileMap,
  "map-source": mapSource,
  "song": song,
  "song-source": songSource,
  "frames": frames,
  "gallery": gallery,
  "gallery-postgres": postgresGallery,
};

/** Plays these cases, and yields for each whether it was read, or else what went wrong. */
export async function* fuzz(name: string, first: number, count: number) {
  await using cleanup = new AsyncDisposableStack();
  const trial = await TARGETS[name](cleanup);
  for (let seed = first; seed < first + count; seed++) {
    const startMs = performance.now();
    const outcome = await Promise.try(trial, createDice(seed, name))
      .then((read) => ({ read }), (failure) => ({ failure }));
    yield { seed, ms: performance.now() - startMs, ...outcome };
  }
}
