/**
 * Text to values and back: links, plugin files and replays in `share/`, and tuning in `config/`.
 * @module
 */
export * from "./backup/mod.ts";
export { findBlocks } from "./chat/mod.ts";
export * from "./config/mod.ts";
export { EXPORT_INDEX, type ExportedData, type ExportIndex, makeExportedPage } from "./export.ts";
export { MAX_SAVE_FILE_BYTES, readSaveFile, SaveFileError, writeSaveFile } from "./saves.ts";
export * from "./share/mod.ts";
export { slugify } from "./slug.ts";
export { decodeSource, decodeText } from "./text.ts";
