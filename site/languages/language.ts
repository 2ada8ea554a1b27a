/** Which languages there are, and which of them suits a reader. */
import type { Parts } from "./message.ts";

export interface Language {
  /** Such as `es` or `zh-Hans`. */
  readonly tag: string;
  /** True until someone who speaks the language has checked the translations. */
  readonly machineMade: boolean;
  /** Each translation, by `idOfMessage`. */
  readonly messages: Readonly<Record<string, string | Parts>>;
}

export const ENGLISH: Language = { tag: "en", machineMade: false, messages: {} };

/** What the build calls a language's asset. */
export function fileOfLanguage(tag: string): string {
  return `language-${tag}.json`;
}

/** English, then the tag of each language among these names of assets. */
export function languagesAmong(files: readonly string[]): string[] {
  return [ENGLISH.tag, ...files.flatMap((file) => /^language-(.+)\.json$/.exec(file)?.[1] ?? [])];
}

/** In that language: "Español". */
export function nameOfLanguage(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/**
 * The first of the `wanted` tags that is on offer, or else English. Any region will do, so `es-MX`
 * finds `es`, and a script is inferred, so `zh-CN` finds `zh-Hans` and `zh-TW` does not.
 */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  for (const tag of wanted) {
    const match = offered.find((each) => each === tag) ??
      offered.find((each) => writingOf(each) === writingOf(tag));
    if (match) return match;
  }
  return ENGLISH.tag;
}

/** Such as `zh-Hans` or `es-Latn`. A malformed tag has none. */
function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}
