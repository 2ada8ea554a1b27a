/**
 * The plugin API: all that `import … from "dino"` gives, to built-in plugins and guests alike.
 * @module
 */
export { definePlugin, type Plugin } from "./plugin.ts";
export type { Game } from "./game.ts";
export type { Subsystem } from "./kernel/subsystem.ts";
export { defineEvent, type GameEvent } from "./kernel/events.ts";
export { defineSlot, type Slot } from "./kernel/slots.ts";
export type { Entity } from "./kernel/scene.ts";
export { type Box, overlaps, sweep } from "./kernel/boxes.ts";
export { atan2, clamp, cos, exp, hypot, lerp, log, pow, sin } from "./kernel/math.ts";
export type { Pen } from "./frame/pen.ts";
export { measureText } from "./frame/text/layout.ts";
export { defineSprite, type Sprite } from "./frame/sprite.ts";
export { defineSound, type Sound } from "./frame/sound.ts";
export { defineMap, type TileMap } from "./frame/map.ts";
export { defineParticles, type Particles } from "./frame/particles.ts";
export { defineSong, type Song } from "./frame/song.ts";
export { type Probe, probe } from "./probe.ts";
export { type Skin, skin } from "./frame/skin.ts";
