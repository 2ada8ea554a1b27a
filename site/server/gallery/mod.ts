/**
 * The gallery: other people's plugins, checked, addressed by their content and listed.
 * @module
 */
export { apiRoutes } from "./api.ts";
export { readBody } from "./body.ts";
export type { Gallery, Visitor } from "./gallery.ts";
export { type GalleryOptions, openGallery } from "./service.ts";
export { type GallerySettings, readSettings, SettingError } from "./settings.ts";
