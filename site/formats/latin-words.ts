/** What someone typed, as the words that a plugin's name can be made of. */

/** What letters such as "ł", "ø" and "æ" sort as. They are not a plain letter and an accent. */
const PLAIN_FORMS = [..."abcdefghijklmnopqrstuvwxyz", "ae", "oe", "ss"];

/** In lower-case ASCII letters and digits. Other scripts are left out. */
export function latinWords(text: string): string[] {
  const { compare } = new Intl.Collator("en", { sensitivity: "base" });
  return text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase()
    .replace(
      /(?![a-z])\p{sc=Latin}/gu,
      (letter) => PLAIN_FORMS.find((plain) => compare(plain, letter) === 0) ?? letter,
    )
    .match(/[a-z\d]+/g) ?? [];
}
