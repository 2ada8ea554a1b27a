/**
 * What the player reads, in their own language. A message is written in English where it is used, in
 * ICU MessageFormat, and that text is its key in each language's file.
 * @module
 */
export { type Language, language, t, translate } from "./translate.ts";
