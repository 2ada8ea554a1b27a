/** Tells whether an answer, from the host or from the cache, is the file that was built. */

export interface PrecacheEntry {
  readonly url: string;
  /** Null for a file with a hash in its name. */
  readonly revision: string | null;
  /** The file's digest, as in Subresource Integrity. */
  readonly integrity: string;
  /** The digests of the page's parts. Some hosts add to a page, so it is checked by these alone. */
  readonly parts?: readonly string[];
}

/** Followed by a hash of the page, which tells apart two builds that differ only in markup. */
export const BUILD_ID_PREFIX = "dino-build-";

/** The page's build ID, and the text of each inline script and style. */
export function partsOf(html: string): string[] {
  const id = html.match(new RegExp(`${BUILD_ID_PREFIX}\\w+`)) ?? [];
  const inline = [...html.matchAll(/<(script|style)\b[^>]*>([^]*?)<\/\1>/g)];
  return [...id, ...inline.map(([, , text]) => text)];
}

export async function digestOf(content: string | BufferSource): Promise<string> {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** Leaves the response unread. One whose body cannot be read is not intact. */
export async function isIntact(entry: PrecacheEntry, response: Response): Promise<boolean> {
  const bytes = response.ok && await response.clone().arrayBuffer().catch(() => undefined);
  if (!bytes) return false;
  if (!entry.parts) return await digestOf(bytes) === entry.integrity;
  const found = await Promise.all(partsOf(new TextDecoder().decode(bytes)).map(digestOf));
  return entry.parts.every((part) => found.includes(part));
}
