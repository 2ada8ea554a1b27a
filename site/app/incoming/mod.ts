/**
 * What arrives from outside: a link in the address, a drop, a paste, or another app's share.
 * @module
 */
export { dropped, type IncomingData } from "./drop.ts";
export { INBOX_FRAGMENT, leaveInInbox, SHARE_TARGET } from "./inbox.ts";
export { bytesOf, identifyData, routeOf } from "./read.ts";
export { findShortLink } from "./short-link.ts";
export { watchIncoming } from "./watch.ts";
