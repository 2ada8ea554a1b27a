/**
 * Mistakes that show in a guest's text, with no parser. The sandbox explains its errors by them, and
 * the Workshop and `dino check` point them out before anything runs.
 * @module
 */
export { COLOUR_CODE, findStrayCharacters } from "./characters.ts";
export { findEndlessLoop } from "./loops.ts";
export type { Mistake } from "./mistake.ts";
export { findUnsupportedSyntax } from "./syntax.ts";
