/**
 * What an exported game has in place of the whole app. `site/app/exported.ts` is its entry.
 * @module
 */
export { openExportedApp } from "./app.ts";
export { showExportedButtons } from "./buttons.tsx";
