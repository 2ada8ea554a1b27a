/**
 * The gallery: other people's plugins, checked, addressed by their content and listed.
 * @module
 */
export type { Gallery, Visitor } from "./gallery.ts";
export { type GallerySettings, readSettings, SettingError } from "./settings.ts";
