/** Finds a gallery's short link, `/p/<id>`, in a message. */

export interface ShortLink {
  readonly id: string;
  /** Empty if the text names none. */
  readonly host: string;
}

const MAX_MESSAGE_CHARACTERS = 2000;
const SHORT_LINK = /(?:https?:\/\/([^\s/]+)\S*?)?\/p\/([a-z\d]{1,64})\b/;
/** A plugin may have a link in a comment. */
const CODE = /definePlugin|export\s+default/;

/** Whether a link in this text is what it is about. */
export function isMessage(text: string): boolean {
  return text.length <= MAX_MESSAGE_CHARACTERS && !CODE.test(text);
}

export function findShortLink(text: string): ShortLink | undefined {
  if (!isMessage(text)) return undefined;
  const [, host = "", id] = SHORT_LINK.exec(text.toLowerCase()) ?? [];
  return id ? { id, host } : undefined;
}
