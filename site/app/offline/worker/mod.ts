/**
 * The service worker, which starts in `main.ts`. This is what the page and the build share with it.
 * @module
 */
export { BUILD_ID_PREFIX, digestOf, partsOf, type PrecacheEntry } from "./integrity.ts";
export { REPAIR, type WorkerScope } from "./scope.ts";
