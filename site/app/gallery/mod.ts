/**
 * The gallery inside the app: browsing it, and opening an entry. It loads on first use, and only
 * where the host has a gallery. The Workshop loads publish.tsx by itself.
 * @module
 */
export { Browse } from "./browse.tsx";
export { openShortLink } from "./entry.tsx";
