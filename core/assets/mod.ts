/**
 * The host's side of assets. A cache counts references to whatever is loaded or baked, and the
 * wardrobe uses it to dress each run's sprites, colours and sounds in a skin. Rules see none of it.
 * @module
 */
export { AssetChanged, AssetLoaded, type Cache, createCache, type Statistics } from "./cache.ts";
export type { Handle, Reference, WeakReference } from "./handle.ts";
export { skinsOf } from "./outfit.ts";
export { dressPlugins, isPartOfSkin } from "./plugins.ts";
export { createWardrobe, type Wardrobe, type WardrobeHost } from "./wardrobe.ts";
