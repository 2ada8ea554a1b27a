/** What a terminal can show, as its environment tells it. */

export interface Capabilities {
  readonly colours: "true" | "256" | "none";
  /** Whether it reads UTF-8, and so has block characters. */
  readonly unicode: boolean;
  /** Whether it obeys control sequences. A dumb terminal only prints lines. */
  readonly controls: boolean;
}

export function detectCapabilities(
  env: Readonly<Record<string, string | undefined>>,
): Capabilities {
  const { TERM = "", COLORTERM = "", NO_COLOR, WT_SESSION } = env;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const controls = !/^(dumb|unknown)$/.test(TERM);
  const isLegacy = !controls || /^vt\d/.test(TERM);
  // Containers and Windows name no locale, and their terminals read UTF-8.
  const unicode = !isLegacy && (!locale || /utf-?8/i.test(locale));
  if (NO_COLOR || !unicode) return { colours: "none", unicode, controls };
  const exact = /^(truecolor|24bit)$/i.test(COLORTERM) || /-direct$/.test(TERM) || WT_SESSION;
  return { colours: exact ? "true" : "256", unicode, controls };
}
