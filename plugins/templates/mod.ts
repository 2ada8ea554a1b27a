/**
 * Small whole games that a new project starts from. The app ships their text, and only the build and
 * the tests import them.
 * @module
 */
import type { Plugin } from "dino";
import cloudHop from "./cloud-hop.ts";
import gemCave from "./gem-cave.ts";
import puffer from "./puffer.ts";

export const TEMPLATES: readonly Plugin[] = [cloudHop, gemCave, puffer];
