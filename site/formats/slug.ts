/** What someone typed, as a slug from which a plugin's name can be made. */

/**
 * What letters such as "ł", "ø" and "æ" sort as. They are not a plain letter and an accent. The
 * gallery's search asks `any-ascii`, whose tables are too large for the app to keep offline.
 */
const PLAIN_FORMS = [..."abcdefghijklmnopqrstuvwxyz", "ae", "oe", "ss"];

/** Words of lower-case ASCII letters and digits, joined by hyphens. Other scripts are left out. */
export function slugify(text: string): string {
  const { compare } = new Intl.Collator("en", { sensitivity: "base" });
  return text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase()
    .replace(
      /(?![a-z])\p{sc=Latin}/gu,
      (letter) => PLAIN_FORMS.find((plain) => compare(plain, letter) === 0) ?? letter,
    )
    .match(/[a-z\d]+/g)?.join("-") ?? "";
}
