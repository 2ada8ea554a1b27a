/** Makes a link that survives chat apps, and finds one in whatever they have made of it. */
import type { Replay } from "../../../core/replay/mod.ts";
import { t } from "../../languages/mod.ts";
import { unpack } from "./encoding.ts";
import { type Carrier, pluginsInstead, replayInstead, ShareError } from "./error.ts";
import {
  decodeFragment,
  encodeFragment,
  PREFIX,
  REPLAY_PREFIX,
  writeFragment,
} from "./fragment.ts";
import type { SharePayload } from "./payload.ts";
import { isReplay } from "./replay-check.ts";
import { packReplay, unpackReplay } from "./replay-encoding.ts";
import { withVersionNeeded } from "./replay-version.ts";

/** Some chat apps split a longer run, so a hyphen follows each of these. */
const UNBROKEN_RUN = /\w{240}(?=\w)/g;
/** Also when escaped again and again, by one redirect after another. */
const PERCENT_ESCAPE = /%(?:25)*([\da-f]{2})/gi;
/** Hyphens, the dashes that they turn into, and characters with no width. */
const FILLER = /[\p{Pd}\p{Cf}\u2212]/gu;
/** What wrapping puts into a link, with the marks of a quoted reply. */
const WRAPPING = /[\r\n][\s>]*|\s/g;
const AFTER_HASH = /#(dino(?:run)?\d[a-z\d]*)/gi;
/** With no `#` to vouch for it, a fragment must be too long to be a word. */
const BARE = /(?<![a-z\d])dino(?:run)?\d[a-z\d]{12}/i;

/** `base` is the app's address. Its query and its fragment are left out. */
export function makeLink(payload: SharePayload, base: string): string {
  return linkTo(writeFragment(payload, "link"), base);
}

/** A challenge: the whole replay, guests and all. `base` is as for {@link makeLink}. */
export function makeReplayLink(replay: Replay, base: string): string {
  const packed = packReplay(replay);
  return linkTo(encodeFragment(REPLAY_PREFIX, withVersionNeeded(replay).version, packed), base);
}

function linkTo(fragment: string, base: string): string {
  return `${base.split(/[?#]/, 1)[0]}#${fragment.replace(UNBROKEN_RUN, "$&-")}`;
}

/** Whether the text holds a link or a bare fragment of either kind, whole or damaged. */
export function hasLink(text: string): boolean {
  return findFragments(text).length > 0;
}

/** Opens a link to plugins. */
export function readLink(text: string, carrier: Carrier = "link"): SharePayload {
  const shared = readAnyLink(text, carrier);
  if (isReplay(shared)) throw replayInstead(carrier);
  return shared;
}

export function readReplayLink(text: string): Replay {
  const shared = readAnyLink(text);
  if (!isReplay(shared)) throw pluginsInstead();
  return shared;
}

/** Opens the first whole link in the text. */
export function readAnyLink(text: string, carrier: Carrier = "link"): SharePayload | Replay {
  let failure: unknown;
  for (const fragment of findFragments(text)) {
    const prefix = /^dinorun/i.test(fragment) ? REPLAY_PREFIX : PREFIX;
    try {
      const packed = decodeFragment(prefix, fragment, carrier);
      return prefix === PREFIX ? unpack(packed, carrier) : unpackReplay(packed);
    } catch (error) {
      // A hashtag such as #dino2030 must not speak for a damaged link beside it.
      if (!failure || fragment.startsWith(`${prefix}1`)) failure = error;
    }
  }
  throw failure ?? new ShareError("unreadable", t("There is no Dino Arcade link in this text."));
}

/** Each may run on into the words that follow it. */
function findFragments(text: string): string[] {
  const plain = text.replace(PERCENT_ESCAPE, unescapeAscii).replace(FILLER, "");
  const bareStart = plain.search(BARE);
  const marked = plain.replace(WRAPPING, "");
  const bare = bareStart < 0 ? "" : `#${plain.slice(bareStart).replace(WRAPPING, "")}`;
  const found = [marked, bare].flatMap((each) => [...each.matchAll(AFTER_HASH)]);
  // A phone's keyboard capitalises the first letter of what is pasted.
  return [...new Set(found.map(([, fragment]) => fragment.replace(/^dino/i, "dino")))];
}

/** Beyond ASCII, all that can harmlessly get into a link is filler. */
function unescapeAscii(_escape: string, hex: string): string {
  const code = parseInt(hex, 16);
  return code < 0x80 ? String.fromCharCode(code) : "";
}
