/**
 * Sharing with no server: a parcel of plugins as a link that holds their source, or as a file.
 * Nothing here runs a plugin. Each function either gives a checked value or throws a `ShareError`.
 * @module
 */
export { makeFile, readParcel } from "./file.ts";
export { hasLink, makeLink, readLink } from "./link.ts";
export { CHAT_CHARACTERS, MAX_GUESTS, MAX_PARCEL_BYTES, QR_CHARACTERS } from "./limits.ts";
export { type Parcel } from "./parcel.ts";
export { ShareError } from "./error.ts";
