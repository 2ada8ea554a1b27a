/**
 * Turns the source into the app: static files whose URLs are all relative, so that they work from
 * any host under any path. The same source always gives the same bytes.
 * @module
 */
export {
  type App,
  assetNames,
  BuildError,
  type Bytes,
  HASHED_FOLDER,
  hashedPath,
  isHashed,
} from "./app.ts";
export {
  buildApp,
  buildDeclarations,
  buildDevFiles,
  buildSandbox,
  buildTypeFiles,
  watchApp,
} from "./builders.ts";
export { PROJECT_ROOT, writeApp } from "./folder.ts";
export type { DevNews } from "./live/mod.ts";
export { pngFile } from "./png.ts";
