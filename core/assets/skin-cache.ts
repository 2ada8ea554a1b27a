/** Holds the selected skin, and applies it to each pane's sprites, colours and sounds. */
import type { RunResources } from "../frame/resources.ts";
import type { Picture } from "../frame/presenter.ts";
import type { Skin } from "../frame/skin.ts";
import type { Sound } from "../frame/sound.ts";
import { AssetChanged, AssetLoaded, type Cache, createCache } from "./cache.ts";
import type { Loader, Reference } from "./handle.ts";
import { type ResolvedSkin, resolveSkin, skinSound, skinSprite } from "./resolved-skin.ts";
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

export function createSkinCache(host: SkinCacheHost): SkinCache {
  const cache = createCache();
  const skins = cache.pool<ResolvedSkin>();
  const pictures = createBakedAssets<Picture>(cache);
  const sounds = createBakedAssets<Sound>(cache);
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

  function applyWanted(): void {
    if (current.value !== wanted.value) current.handle.replace(wanted.value);
  }

  cache.on(AssetLoaded, (handle) => handle === wanted.handle && applyWanted());
  cache.on(AssetChanged, (handle) => {
    if (handle !== current.handle) return;
    pictures.remake();
    sounds.remake();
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
      const held: {
        picture?: Reference<Picture, undefined>;
        sound?: Reference<Sound, undefined>;
      }[] = [];
      let closed = false;
      return {
        colour: (name) => current.value.colours[role].colour(name),
        glyph: (code, fill, outlined) => current.value.colours[role].glyph(code, fill, outlined),
        picture: (id) => held[id]?.picture?.value,
        sound: (id) => held[id]?.sound?.value,
        learn(assets) {
          // A run in a worker can deliver a frame after it has left the stage.
          if (closed) return;
          for (const asset of assets) {
            // Names need not be unique, and identity does not survive a worker: go by content.
            const key = JSON.stringify(asset);
            held.push(
              "pixels" in asset
                ? {
                  picture: pictures.take(role + key, () => skinSprite(current.value, asset, role)),
                }
                : { sound: sounds.take(key, () => skinSound(current.value, asset)) },
            );
          }
        },
        close() {
          closed = true;
          for (const { picture, sound } of held.splice(0)) (picture ?? sound)?.release();
        },
      };
    },

    endFrame() {
      if (!cache.endFrame()) return;
      pictures.sweep();
      sounds.sweep();
    },
  };
}
