/** Layers of scenery: the slot that other plugins add theirs to, and how each one scrolls. */
import { defineSlot, type Pen, type Sprite } from "dino";
import { SCROLL_PERIOD } from "dino/runner";
import type { Runner } from "dino/runner";
import { cloud, hills, mountains, tuft } from "./art.ts";

/** A sprite that goes by at its own speed. */
export interface SceneryLayer {
  /** The picture that is tiled or scattered. */
  readonly sprite: Sprite;
  /** Its speed as a share of the ground's. Below 1 it is behind the ground, and from 1 on it. */
  readonly speed: number;
  /** How far its underside is above the ground. Default 0. */
  readonly altitude?: number;
  /** Scatters copies, each in any of its frames, about this far apart. Without it, it is a tile. */
  readonly spacing?: number;
  /** Scattered copies are up to this much higher than `altitude`. Default 0. */
  readonly rise?: number;
  /** Draws it larger or smaller. Default 1. */
  readonly scale?: number;
}

/**
 * Adds a layer to the scenery. Slower layers are further away, and are drawn behind faster ones.
 *
 * ```ts
 * adds: [sceneryLayer({ sprite: balloon, speed: 0.2, altitude: 200, spacing: 900 })],
 * ```
 */
export const sceneryLayer = defineSlot<SceneryLayer>("scenery-layer");

/** Higher clouds are nearer, so they are larger and faster. Only portrait sees the upper two. */
export const DESERT = [
  sceneryLayer({ sprite: cloud, speed: 0.04, altitude: 150, spacing: 350, rise: 50 }),
  sceneryLayer({ sprite: cloud, speed: 0.07, altitude: 390, spacing: 370, rise: 90, scale: 1.5 }),
  sceneryLayer({ sprite: cloud, speed: 0.1, altitude: 600, spacing: 510, rise: 380, scale: 2.5 }),
  sceneryLayer({ sprite: mountains, speed: 0.125 }),
  sceneryLayer({ sprite: hills, speed: 0.5 }),
  sceneryLayer({ sprite: tuft, speed: 1, altitude: -12, spacing: 240 }),
];

/** Keeps the keys of one layer's copies apart from another's, for up to this many layers. */
const KEY_STRIDE = 64;

/** A number in [0, 1) that looks random, and is always the same for one `n`. */
export const luck = (n: number) => (Math.imul(n * n + 7, 0x9e3779b1) >>> 20) / 4096;

/** A run's list of layers is replaced and never changed, so each is sorted only once. */
const orders = new WeakMap<readonly SceneryLayer[], number[]>();

function sortBySpeed(layers: readonly SceneryLayer[]): number[] {
  const order = [...layers.keys()].filter((i) => layers[i].speed < Infinity);
  orders.set(layers, order.sort((a, b) => layers[a].speed - layers[b].speed));
  return order;
}

/** Draws the layers from the slowest to the fastest. */
export function drawLayers(layers: readonly SceneryLayer[], runner: Runner, pen: Pen): void {
  const order = orders.get(layers) ?? sortBySpeed(layers);
  for (let i = 0; i < order.length; i++) drawLayer(layers[order[i]], order[i], runner, pen);
  pen.scale(1);
}

function drawLayer(layer: SceneryLayer, index: number, runner: Runner, pen: Pen): void {
  const { sprite, speed, altitude = 0, spacing, rise = 0, scale = 1 } = layer;
  const { view } = pen;
  const bottom = runner.groundY - altitude;
  if (bottom < view.y) return;
  const top = bottom - sprite.h * scale;
  const w = sprite.w * scale;
  const step = spacing || w;

  // A whole number of steps to each wrap of the scroll leaves no seam, whatever the speed.
  const steps = Math.round(SCROLL_PERIOD * speed / step);
  const still = pen.reducedMotion && speed < 1;
  const offset = still ? 0 : runner.scroll / SCROLL_PERIOD * steps * step;
  pen.layer(speed < 1 ? "scenery" : "ground").scale(scale);
  if (!spacing) return pen.key(index).tile(sprite, -offset, top);

  const last = (view.x + view.w + offset) / step;
  for (let plot = Math.floor((view.x + offset - w) / step); plot < last; plot++) {
    const id = (steps ? (plot % steps + steps) % steps : plot) * KEY_STRIDE + index;
    const x = plot * step + luck(id) * (step - w) - offset;
    const y = Math.floor(top - luck(id + 1) * rise);
    pen.key(id).sprite(sprite, x, y, Math.floor(luck(id + 2) * sprite.pixels.length));
  }
}
