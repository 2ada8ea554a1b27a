/**
 * Sharing with no server: a payload of plugins, or a replay, as a link that holds it or as a file.
 * Nothing here runs a plugin. Each function either gives a checked value or throws a `ShareError`.
 * @module
 */
export { makeFile, readPluginFile } from "./file.ts";
export {
  hasLink,
  makeLink,
  makeReplayLink,
  readAnyLink,
  readLink,
  readReplayLink,
} from "./link.ts";
export { isQrFrame, makeQrFrames } from "./qr-frames.ts";
export { createQrReceiver, type QrProgress } from "./qr-receiver.ts";
export { unwrapMessage } from "./message.ts";
export { checkReplay, isReplay } from "./replay-check.ts";
export { readAnyFile, readReplay } from "./replay-file.ts";
export { withVersionNeeded } from "./replay-version.ts";
export { makeReplayFile } from "./replay-writer.ts";
export {
  CHAT_CHARACTERS,
  MAX_ANIMATED_QR_BYTES,
  MAX_GUESTS,
  MAX_PAYLOAD_BYTES,
  MAX_REPLAY_FILE_BYTES,
  QR_CHARACTERS,
  SHORT_CHAT_CHARACTERS,
} from "./limits.ts";
export {
  checkReceived,
  checkSent,
  DataFilesSchema,
  FILE_NAME,
  type SharePayload,
} from "./payload.ts";
export { unpack } from "./encoding.ts";
export { ShareError, tooNew } from "./error.ts";
export { checksum } from "./fragment.ts";
export { LATEST_VERSION, versionNeeded } from "./needs.ts";
