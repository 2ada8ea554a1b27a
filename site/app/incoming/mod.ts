/**
 * What arrives from outside: a link in the address, a drop, a paste, or another app's share.
 * @module
 */
export { INBOX_FRAGMENT, leaveInInbox, SHARE_TARGET } from "./inbox.ts";
export { bytesOf } from "./read.ts";
export { findShortLink } from "./short-link.ts";
export { openIncoming, watchIncoming } from "./watch.ts";
