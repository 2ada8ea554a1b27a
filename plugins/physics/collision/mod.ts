/**
 * Finds what touches what. It keeps no state between calls, so there is nothing here to snapshot,
 * and it has no unit of its own: margins are arguments.
 * @module
 */
export { findPairs } from "./broad.ts";
export { castShape, type Impact } from "./cast.ts";
export { measure } from "./gap.ts";
export { createGap, createManifold, type Manifold, type ManifoldPoint } from "./manifold.ts";
export { collide } from "./narrow.ts";
export { bound, type Bounds, type Placed } from "./placed.ts";
