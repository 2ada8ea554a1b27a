/** How much can be shared, and by which route. */

/** All of a payload's source and settings, as UTF-8: room for thirty plugins of 100 KB each. */
export const MAX_PAYLOAD_BYTES = 4_000_000;
/** Data files count too. */
export const MAX_GUESTS = 1000;
/** A longer link makes a QR code past version 22, too fine to scan well from a phone's screen. */
export const QR_CHARACTERS = 1000;
/** What an animated QR code carries, once compressed: about 20 seconds of frames. */
export const MAX_ANIMATED_QR_BYTES = 30_000;
/** Some chat apps cut a message here. */
export const SHORT_CHAT_CHARACTERS = 1000;
/** The length of a Discord message. Past it, a file is the better way. */
export const CHAT_CHARACTERS = 2000;
/** In one replay: over four hours of two fingers that never keep still. */
export const MAX_INPUT_CHANGES = 2_000_000;
/** Room for that many changes, and a payload's worth of source. */
export const MAX_REPLAY_FILE_BYTES = 64_000_000;
