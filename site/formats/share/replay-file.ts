/** A replay as a file of JSON, with a line for each of its fields. */
import type { Replay } from "../../../core/replay/mod.ts";
import { t } from "../../languages/mod.ts";
import { decodeText } from "../text.ts";
import { damaged, ShareError } from "./error.ts";
import { holdsReplay, readPluginFile } from "./file.ts";
import { MAX_REPLAY_FILE_BYTES } from "./limits.ts";
import { hasLink, readAnyLink, readReplayLink } from "./link.ts";
import type { SharePayload } from "./payload.ts";
import { checkReplay, notAReplay } from "./replay-check.ts";

/** Reads a replay's JSON, or a text with its link in it. */
export function readReplay(bytes: Uint8Array): Replay {
  if (bytes.length > MAX_REPLAY_FILE_BYTES) {
    const message = t("This file is too large: the limit is {megabytes} MB.", {
      megabytes: MAX_REPLAY_FILE_BYTES / 1_000_000,
    });
    throw new ShareError("too-large", message);
  }
  const text = decodeText(bytes)?.trim();
  if (!text) throw notAReplay(text === undefined ? t("it is not text") : t("it is empty"));
  if (text.startsWith("{")) return checkReplay(parse(text));
  if (hasLink(text)) return readReplayLink(text);
  throw notAReplay(t("it holds no JSON object and no link"));
}

/** Reads whatever someone has sent: plugins, or a replay. */
export function readAnyFile(bytes: Uint8Array, fileName = ""): SharePayload | Replay {
  const text = bytes.length > MAX_REPLAY_FILE_BYTES ? "" : decodeText(bytes) ?? "";
  if (holdsReplay(text)) return readReplay(bytes);
  try {
    return readPluginFile(bytes, fileName);
  } catch (error) {
    if (error instanceof ShareError && error.kind === "other-kind") return readAnyLink(text);
    throw error;
  }
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw damaged("replay", t("it is not whole, valid JSON"));
  }
}
