/**
 * Rigid bodies. The plugin gives bodies to a game's own things: see `simulate`. Under it is a
 * library over plain data, for a world of your own, which needs no `requires`: see `createWorld`.
 * @module
 */
export { physics as default } from "./plugin.ts";
export { bodyOf, simulate, thingOf } from "./simulate.ts";
export type { Thing, ThingOptions } from "./things.ts";
export { between, ContactBegan, ContactEnded, ContactStayed, type Touch } from "./events.ts";
export { drawBody } from "./draw.ts";

export { box, capsule, circle, convex, polygon, type Shape } from "./shapes.ts";
export { addBody, createWorld, findBody, removeBody, type World } from "./world.ts";
export { addJoint, findJoint, removeJoint } from "./world.ts";
export { applyForce, applyImpulse, type Body } from "./body.ts";
export type { Joint } from "./joint.ts";
export type { Contact } from "./contact.ts";
export { stepWorld } from "./step.ts";
export { bodiesIn, clipMove, type Filter, type Hit, raycast } from "./queries.ts";
