/** A colour that cannot be read is drawn black. That is a warning, and never stops a run. */
import CSS_COLOURS from "color-name";
import { PALETTE, readColour } from "../../../core/frame/mod.ts";
import type { SourceFile } from "../../../core/guest.ts";
import type { UsedColour } from "../../../core/sandbox/mod.ts";
import { suggest } from "../../../core/suggest.ts";
import { quoteText } from "../../../core/text.ts";
import { lineAt, scan } from "../../../core/tokens.ts";
import { t } from "../../languages/mod.ts";
import { findColourLiterals } from "./colour-literals.ts";
import type { SourceFinding } from "./finding.ts";

const PALETTE_NAMES = Object.keys(PALETTE);
const CSS_NAMES = Object.keys(CSS_COLOURS);
const BARE_HEX = /^(?:0x|#+)?([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i;
/** Their value depends on a page, or takes a CSS engine to work out. */
const ONLY_IN_BROWSERS =
  /^(currentcolor|canvas(text)?|(link|visited|active|gray)text|(button|field|highlight|mark)(face|text)?)$|\b(color-mix|light-dark|calc|var|[a-z]+-gradient)\(|\(\s*from\b/i;
/** One slip in a formula can make a new colour at each tick. */
const MAX_WARNINGS_A_LINE = 8;

interface Advice {
  readonly message: string;
  /** The colour that was meant, where one is clear. */
  readonly meant?: string;
}

const isReadable = (colour: string) => readColour(colour).length > 0;

/** Undefined for a colour that can be read. `names` are those that stand for colours there. */
function adviseOn(colour: string, names: readonly string[]): Advice | undefined {
  if (names.includes(colour) || isReadable(colour)) return;
  const quoted = quoteText(colour);
  if (Object.hasOwn(PALETTE, colour)) {
    const meant = PALETTE[colour];
    const message = `A skin's palette cannot use the name ${quoted}, so it is drawn black. ` +
      `Did you mean "${meant}"?`;
    return { message, meant };
  }
  if (ONLY_IN_BROWSERS.test(colour)) {
    const message = `${quoted} works only in a web page, so it is drawn black. ` +
      'Write the colour itself, as in "#ff8800" or "rgb(255, 136, 0)".';
    return { message };
  }
  const problem = `${quoted} is not a colour, so it is drawn black.`;
  const meant = guessColour(colour, names);
  if (meant) return { message: `${problem} Did you mean "${meant}"?`, meant };
  const remedy = /NaN|undefined|Infinity/.test(colour)
    ? "Look for a value in it that is missing, or is no number."
    : colour.startsWith("#")
    ? 'After "#" come 3, 4, 6 or 8 digits, each from 0 to 9 or a to f.'
    : 'Try "red", "#ff8800" or "rgb(255, 136, 0)".';
  return { message: `${problem} ${remedy}` };
}

function guessColour(colour: string, names: readonly string[]): string | undefined {
  const plain = colour.normalize("NFKC").replace(/\p{C}/gu, "").trim().replace(/;$/, "");
  const hex = BARE_HEX.exec(plain.replaceAll(" ", ""))?.[1];
  const word = plain.toLowerCase().replace(/[\s_-]/g, "");
  const name = [...names, ...CSS_NAMES].find((each) => each === word);
  if (name || (hex && !/^[a-z]{3}$/i.test(plain))) return name ?? `#${hex}`;
  return [plain, `${plain})`].find(isReadable) ?? suggest(word, [...names, ...CSS_NAMES]);
}

/** Those that are written out where a colour belongs. */
export function findColourMistakes({ file, source }: SourceFile): SourceFinding[] {
  const { drawn, inSkins, skinNames } = findColourLiterals(scan(source));
  const names = [...PALETTE_NAMES, ...skinNames];
  return [...new Set([...drawn, ...inSkins])].flatMap((token) => {
    const { text, from, to } = token;
    const { message, meant } = adviseOn(text.slice(1), inSkins.has(token) ? [] : names) ?? {};
    if (!message) return [];
    if (!meant) return { file, from, to, message };
    const changes = [{ from: from + 1, to: to - 1, insert: meant }];
    return { file, from, to, message, fix: { label: t("Use {meant}", { meant }), changes } };
  });
}

export interface ColourWarning {
  /** `file:line`, or empty if it is not known. */
  readonly place: string;
  readonly message: string;
}

/** Of the colours that a check met, those that cannot be read and that no file's text gave away. */
export function warnOfColours(
  used: readonly UsedColour[] = [],
  files: readonly SourceFile[],
): ColourWarning[] {
  const mistakes = used.flatMap(({ colour, place, inSkin }) => {
    const advice = adviseOn(colour, inSkin ? [] : PALETTE_NAMES);
    return advice ? { colour, place, message: advice.message } : [];
  });
  if (!mistakes.length) return [];
  const said = new Set(files.flatMap(findColourMistakes).map(({ message }) => message));
  const strings = files.flatMap((file) =>
    scan(file.source).filter(({ text }) => text[0] === '"').map((token) => ({ ...token, ...file }))
  );

  const warnings: ColourWarning[] = [];
  for (const { colour, place: drawnAt, message } of mistakes) {
    // Where it is written just once, that is the line to change.
    const [written, again] = strings.filter(({ text }) => colour && text.slice(1) === colour);
    const place = written && !(again && drawnAt)
      ? `${written.file}:${lineAt(written.source, written.from)}`
      : drawnAt;
    const count = warnings.filter((each) => each.place === place).length;
    if (!said.has(message) && count < (written ? MAX_WARNINGS_A_LINE : 1)) {
      warnings.push({ place, message });
    }
  }
  return warnings;
}
