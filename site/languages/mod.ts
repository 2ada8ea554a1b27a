/**
 * What the player reads, in their own language. A message is written in English where it is used, in
 * ICU MessageFormat, and that text is its key in each language's file: `es.json` is Spanish.
 * @module
 */
export {
  chooseLanguage,
  ENGLISH,
  fileOfLanguage,
  type Language,
  languagesAmong,
  nameOfLanguage,
} from "./language.ts";
export { idOfMessage, isPlain, type ParsedMessage, parseMessage, type Parts } from "./message.ts";
export { inLanguage, language, rich, t, translate } from "./translate.ts";
