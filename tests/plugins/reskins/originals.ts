/** The built-in skins, and the sprites that they stand in for. */
import assert from "node:assert/strict";
import reskins from "dino/reskins";
import { createSkinCache, skinsOf } from "../../../core/assets/mod.ts";
import * as parallax from "../../../plugins/parallax/art.ts";
import * as pong from "../../../plugins/pong/art.ts";
import * as pterodactyls from "../../../plugins/pterodactyls/art.ts";
import * as cacti from "../../../plugins/runner/art-cacti.ts";
import * as desert from "../../../plugins/runner/art-desert.ts";
import * as dino from "../../../plugins/runner/art-dino.ts";

export const SKINS = skinsOf([reskins]);
/** Those with sprites of their own. */
export const REDRAWN = SKINS.filter(({ sprites }) => sprites);

/** Pong exports each bat as a group of pieces. */
function spritesIn(value) {
  if (typeof value !== "object") return [];
  return "pixels" in value ? [value] : Object.values(value).flatMap(spritesIn);
}

export const ORIGINALS = spritesIn([dino, cacti, desert, pterodactyls, parallax, pong]);

export function named(parts, name) {
  const part = parts.find((part) => part.name === name);
  assert.ok(part, `there is no "${name}"`);
  return part;
}

export async function looksOf(skin, pane) {
  const skinCache = createSkinCache({ findSkin: (name) => Promise.resolve(named(SKINS, name)) });
  await skinCache.select(skin.name);
  return skinCache.resources(pane);
}
