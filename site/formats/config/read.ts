/** From a file's bytes to its sections: tells INI from JSON by what is in it, not by its name. */
import type { Plugin } from "../../../core/mod.ts";
import type { Tuning } from "../../../core/setup.ts";
import { decodeText } from "../text.ts";
import { ConfigError } from "./error.ts";
import { parseIni } from "./ini.ts";
import { parseJson } from "./json.ts";
import { resolveSections } from "./resolve.ts";

/** The largest config file. With its comments, that is room for some hundreds of keys. */
export const MAX_CONFIG_BYTES = 64 * 1024;

const LEADING_COMMENTS = /^(?:\s|(?:[;#]|\/\/).*|\/\*[^]*?\*\/)*/;
/** An object, or a list, which unlike a `[plugin]` heading does not go on with a name. */
const JSON_START = /^(\{|\[\s*[[\]{])/;
/** The lines around a code block, which come along when it is copied from a chat. */
const FENCE = /^ ?```\w* ?$/gm;
const RICH_TEXT_START = "{\\rtf";

/**
 * Reads INI or JSON, and gives the values that it sets, by plugin. It throws a {@link ConfigError}
 * at the first mistake, so nothing is half applied.
 *
 * @param plugins The run's plugins. A bare key goes to the one that declares it.
 * @param others Plugins that are not in the run. Their sections are checked and returned too.
 */
export function readConfig(
  bytes: Uint8Array,
  plugins: readonly Plugin[],
  others: readonly Plugin[] = [],
): Tuning {
  if (bytes.length > MAX_CONFIG_BYTES) {
    throw new ConfigError(
      `The file is too large: a config is at most ${MAX_CONFIG_BYTES / 1024} KiB.`,
    );
  }
  const decoded = decodeText(bytes);
  if (decoded === undefined || decoded.startsWith(RICH_TEXT_START)) {
    throw new ConfigError("The file is not plain text. Save it as INI or JSON, in UTF-8.");
  }
  const text = normaliseTyping(decoded).replace(FENCE, "");
  const isJson = JSON_START.test(text.replace(LEADING_COMMENTS, ""));
  return resolveSections(isJson ? parseJson(text) : parseIni(text), plugins, others);
}

/** Undoes what word processors, chat apps and phone keyboards do to typed text. */
function normaliseTyping(text: string): string {
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’‚]/g, "'")
    .replace(/[−–‑]/g, "-")
    .replace(/[！-～]/g, (fullWidth) => fullWidth.normalize("NFKC"));
}
