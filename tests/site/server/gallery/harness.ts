/** A gallery in a scratch folder, behind the host under test, and plugins that are quick to check. */

import { galleryClient } from "../../../../site/gallery/mod.ts";
import { type GalleryOptions, openGallery } from "../../../../site/server/gallery/mod.ts";
import { builtApp } from "../../../built-app.ts";
import { scratch } from "../../../scratch.ts";
import { hosted } from "../hosted.ts";

export async function hostedGallery(options: Partial<GalleryOptions> = {}) {
  const folder = scratch();
  const gallery = openGallery({ app: await builtApp(), dataDir: folder.path, ...options });
  const server = await hosted(gallery);

  /** A call to the API as any program might make it. */
  async function call(method: string, path: string, body?: BodyInit, headers = {}) {
    const response = await fetch(`${server.url}api/v1/${path}`, {
      method,
      body,
      headers: { "content-type": "application/json", ...headers },
    });
    return { status: response.status, headers: response.headers, ...await response.json() };
  }

  return {
    url: server.url,
    folder,
    gallery,
    call,
    client: galleryClient(server.url),
    async [Symbol.asyncDispose]() {
      await server.stop();
      await gallery.close();
      folder[Symbol.dispose]();
    },
  };
}

/** A whole game that fills the screen with red, and is over in half a second. */
export function tinyGame({ title = "Tiny", update = "", draw = "" } = {}): string {
  return `import { definePlugin } from "dino";
export default definePlugin({
  name: "tiny", title: ${JSON.stringify(title)}, field: { w: 600, h: 315 },
  state: () => ({ score: 0 }),
  update(game, state) { ${update}; if (game.tick === 30) game.end(); },
  draw(game, state, pen) { pen.rect(0, 0, 600, 315, "#ff0000"); ${draw} },
});
`;
}

export function payloadOf(source: string, file = "tiny.ts") {
  return { guests: [{ file, source }] };
}

/** Passes each plugin as "tiny" at once, unless it is told to hold the next one. */
export function heldChecker() {
  let held;
  return {
    hold() {
      const [arrival, leave] = held = [Promise.withResolvers(), Promise.withResolvers()];
      return { arrived: arrival.promise, release: leave.resolve };
    },
    async check() {
      const [arrival, leave] = held ?? [];
      held = undefined;
      arrival?.resolve();
      await leave?.promise;
      const words = { name: "tiny", title: "Tiny", description: "", author: "" };
      return { ...words, game: "tiny", thumbnail: new Uint8Array(1) };
    },
    place: 0,
    placeOf() {
      return this.place;
    },
    close: () => Promise.resolve(),
  };
}
