/**
 * The sheets for what someone has sent: a link, a replay, an example or an entry of the gallery.
 * @module
 */
export { showChallenge } from "./challenge.tsx";
export { showEntry } from "./entry.tsx";
export { showExample, showPayload } from "./payload.tsx";
