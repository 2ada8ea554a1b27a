/**
 * Mistakes that show in a file's text, for the Workshop and `dino check`. None of this needs the
 * type checker, so it answers at once.
 * @module
 */
export { codeIn } from "./chat.ts";
export { type ColourWarning, warnOfColours } from "./colours.ts";
export type { SourceFinding, TextChange } from "./finding.ts";
export { findAllMistakes, findTextMistakes, type TextMistake } from "./text.ts";
