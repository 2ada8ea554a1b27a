/**
 * Text to values and back: links, plugin files and replays in `share/`, and tuning in `config/`.
 * @module
 */
export * from "./backup/mod.ts";
export * from "./config/mod.ts";
export { unpack } from "./share/encoding.ts";
export { tooNew } from "./share/error.ts";
export { checksum } from "./share/fragment.ts";
export * from "./share/mod.ts";
export { checkReceived, checkSent, FILE_NAME } from "./share/payload.ts";
export { decodeText } from "./text.ts";
