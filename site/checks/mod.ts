/**
 * What `dino check`, the Workshop and the gallery all say of a plugin: whether it keeps the engine's
 * promises, what it costs, and whether it can be beaten. The `inside/` folders run in the sandbox.
 * @module
 */
export { describeCost, describeReach, warnOfCost } from "./summary.ts";
export {
  checkLoaded,
  checkPayload,
  failureToLoad,
  type LoadedPayload,
  loadPayload,
} from "./payload.ts";
export { type Beatability, SEARCH_SECONDS, searchBeatable, SEARCHED_GAME } from "./beatable/mod.ts";
