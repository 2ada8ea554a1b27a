/**
 * The gallery as its callers see it: what crosses the wire, and a client for it. There is no DOM
 * and no server in here, so the app, the command line and the server all share it.
 * @module
 */
export { type GalleryClient, galleryClient, PUBLISHING_PATIENCE_MS } from "./client.ts";
export { type ErrorCode, GalleryError, type Problem, STATUSES } from "./error.ts";
export { describePlace } from "./queue-place.ts";
export { checkSize } from "./size.ts";
export { describeRemaining, versionsOf } from "./versions.ts";
export * from "./wire.ts";
export { describeRefusal } from "./refusal.ts";
