/**
 * The host's side of assets. A cache counts references to whatever is loaded or baked, and the
 * skin cache uses it to apply a skin to each run's assets. Rules see none of it.
 * @module
 */
export { AssetChanged, AssetLoaded, type Cache, createCache, type Statistics } from "./cache.ts";
export type { Handle, Reference, WeakReference } from "./handle.ts";
export { skinsOf } from "./resolved-skin.ts";
export { isPartOfSkin, withSkinPlugin } from "./skin-plugin.ts";
export { createSkinCache, type SkinCache, type SkinCacheHost } from "./skin-cache.ts";
