/** Holds the selected skin, and applies it to each pane's sprites, colours and sounds. */
import type { Asset } from "../frame/frame.ts";
import type { RunResources } from "../frame/resources.ts";
import type { Painter, Picture } from "../frame/presenter.ts";
import type { Skin } from "../frame/skin.ts";
import type { Song } from "../frame/song.ts";
import type { Sound } from "../frame/sound.ts";
import { AssetChanged, AssetLoaded, type Cache, createCache } from "./cache.ts";
import type { Loader, Reference } from "./handle.ts";
import {
  type ResolvedSkin,
  resolveSkin,
  type Role,
  skinPainter,
  skinSong,
  skinSound,
  skinSprite,
} from "./resolved-skin.ts";
import { createBakedAssets } from "./baked-assets.ts";

export interface SkinCacheHost {
  findSkin(name: string): Promise<Skin | undefined>;
  /** Another skin is on, so a still screen needs drawing again. */
  onChange?(): void;
}

export interface SkinCache {
  readonly cache: Cache;
  /**
   * Resolves once the skin is on; `""` is no skin. If it cannot be loaded, it rejects and the
   * previous skin stays. A call that a later one overtakes changes nothing.
   */
  select(name: string): Promise<void>;
  /** One pane's resources, which follow each change of skin. A rival's `hero` colour is `rival`. */
  resources(options?: { readonly rival?: boolean }): Required<RunResources>;
  /** Frees what nobody holds. Call it when a whole picture has been drawn. */
  endFrame(): void;
}

/** One asset of a pane's run. Just one of these is set. */
interface Held {
  picture?: Reference<Picture, undefined>;
  painter?: Reference<Painter, undefined>;
  sound?: Reference<Sound, undefined>;
  song?: Reference<Song, undefined>;
}

export function createSkinCache(host: SkinCacheHost): SkinCache {
  const cache = createCache();
  const skins = cache.pool<ResolvedSkin>();
  const pictures = createBakedAssets<Picture>(cache);
  const painters = createBakedAssets<Painter>(cache);
  const sounds = createBakedAssets<Sound>(cache);
  const songs = createBakedAssets<Song>(cache);
  const baked = [pictures, painters, sounds, songs];
  const plain = resolveSkin({ name: "" });
  /** The skin on screen. */
  const current = cache.pool<ResolvedSkin>().acquire("current", () => plain, plain);
  /** The last skin asked for. Its placeholder is the one before, which stays until it loads. */
  let wanted = skins.acquire("", () => plain, plain);

  function loadSkin(name: string, child?: string): Loader<ResolvedSkin> {
    return async (need) => {
      if (!name) return plain;
      const skin = await host.findSkin(name);
      if (!skin) {
        throw new Error(`There is no skin "${name}"${child ? ` to base "${child}" on` : ""}.`);
      }
      const { basedOn } = skin;
      return resolveSkin(skin, basedOn ? await need(basedOn, loadSkin(basedOn, name)) : plain);
    };
  }

  function hold(asset: Asset, role: Role): Held {
    // Names need not be unique, and identity does not survive a worker: go by content.
    const key = JSON.stringify(asset);
    if ("tracks" in asset) return { song: songs.take(key, () => skinSong(current.value, asset)) };
    if ("wave" in asset) return { sound: sounds.take(key, () => skinSound(current.value, asset)) };
    return "pixels" in asset
      ? { picture: pictures.take(role + key, () => skinSprite(current.value, asset, role)) }
      : { painter: painters.take(role + key, () => skinPainter(current.value, asset, role)) };
  }

  function applyWanted(): void {
    if (current.value !== wanted.value) current.handle.replace(wanted.value);
  }

  cache.on(AssetLoaded, (handle) => handle === wanted.handle && applyWanted());
  cache.on(AssetChanged, (handle) => {
    if (handle !== current.handle) return;
    for (const assets of baked) assets.remake();
    host.onChange?.();
  });

  return {
    cache,

    async select(name) {
      wanted.release();
      const { handle } = wanted = skins.acquire(name, loadSkin(name), current.value);
      applyWanted();
      await handle.loaded().catch((cause) => {
        const reason = cause instanceof Error ? cause.message : cause;
        throw new Error(`Cannot load the skin "${name}". ${reason}`, { cause });
      });
    },

    resources({ rival = false } = {}) {
      const role = rival ? "rival" : "hero";
      /** By the run's own ids. */
      const held: Held[] = [];
      let closed = false;
      return {
        colour: (name) => current.value.colours[role].colour(name),
        glyph: (code, fill, outlined) => current.value.colours[role].glyph(code, fill, outlined),
        picture: (id) => held[id]?.picture?.value,
        painter: (id) => held[id]?.painter?.value,
        sound: (id) => held[id]?.sound?.value,
        song: (id) => held[id]?.song?.value,
        learn(assets) {
          // A run in a worker can deliver a frame after it has left the stage.
          if (closed) return;
          for (const asset of assets) held.push(hold(asset, role));
        },
        close() {
          closed = true;
          for (const { picture, painter, sound, song } of held.splice(0)) {
            (picture ?? painter ?? sound ?? song)?.release();
          }
        },
      };
    },

    endFrame() {
      if (!cache.endFrame()) return;
      for (const assets of baked) assets.sweep();
    },
  };
}
