/**
 * The sheets for what someone has sent: a link, a challenge, or an entry of the gallery.
 * @module
 */
export { showChallenge } from "./challenge.tsx";
export { showEntry } from "./entry.tsx";
export { showPayload } from "./payload.tsx";
