/** `crypto.randomUUID` is missing from pages that are not served securely. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}
