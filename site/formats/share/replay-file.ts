/** A replay as a file of JSON, with a line for each of its fields. */
import type { Replay } from "../../../core/replay/mod.ts";
import { t } from "../../languages/mod.ts";
import { decodeSource } from "../text.ts";
import { damaged, ShareError } from "./error.ts";
import { readPluginFile } from "./file.ts";
import { MAX_REPLAY_FILE_BYTES } from "./limits.ts";
import { hasLink, readAnyLink, readReplayLink } from "./link.ts";
import { holdsReplay, unwrapMessage } from "./message.ts";
import type { SharePayload } from "./payload.ts";
import { checkReplay, notAReplay } from "./replay-check.ts";

/** Reads a replay's JSON, or a message with that or its link in it. */
export function readReplay(bytes: Uint8Array): Replay {
  if (bytes.length > MAX_REPLAY_FILE_BYTES) {
    const message = t("This file is too large: the limit is {megabytes} MB.", {
      megabytes: MAX_REPLAY_FILE_BYTES / 1_000_000,
    });
    throw new ShareError("too-large", message);
  }
  const message = decodeSource(bytes)?.trim();
  if (!message) throw notAReplay(message === undefined ? t("it is not text") : t("it is empty"));
  const text = unwrapMessage(message).text.trim();
  if (text.startsWith("{")) return checkReplay(parse(text));
  if (hasLink(text)) return readReplayLink(text);
  throw notAReplay(t("it holds no JSON object and no link"));
}

/** Reads whatever someone has sent: plugins, or a replay. */
export function readAnyFile(bytes: Uint8Array, fileName = ""): SharePayload | Replay {
  const text = bytes.length > MAX_REPLAY_FILE_BYTES ? "" : decodeSource(bytes) ?? "";
  if (holdsReplay(unwrapMessage(text).text)) return readReplay(bytes);
  try {
    return readPluginFile(bytes, fileName);
  } catch (error) {
    if (error instanceof ShareError && error.kind === "other-kind") return readAnyLink(text);
    throw error;
  }
}

/** A chat app may indent with non-breaking spaces, or curl each quote. Valid JSON has neither. */
function parse(text: string): unknown {
  const spaced = text.replace(/^[ \u00a0]+/gm, "");
  try {
    return JSON.parse(spaced.includes('"') ? spaced : spaced.replace(/[“”]/g, '"'));
  } catch {
    throw damaged("replay", t("it is not whole, valid JSON"));
  }
}
