/** Secrets are long and random, so a fast hash guards them as well as a slow one would. */
import { createHash, timingSafeEqual } from "node:crypto";
import type { Owner } from "./store/mod.ts";

/** Salted with the id, so that it proves the secret of that entry alone. */
export function hashSecret(id: string, secret: string): string {
  return sha256(`${id}:${secret}`).toString("hex");
}

export function ownerOf(secret: string): Owner {
  return { hash: hashSecret("owner", secret), secretHash: (id) => hashSecret(id, secret) };
}

export function isSecretOf(
  { id, secretHash }: { readonly id: string; readonly secretHash: string | null },
  secret: string,
): boolean {
  return secretHash !== null && isSame(secretHash, hashSecret(id, secret));
}

/** Takes as long wherever the two differ. Hashing first makes their lengths equal. */
export function isSame(a: string, b: string): boolean {
  return timingSafeEqual(sha256(a), sha256(b));
}

function sha256(text: string) {
  return createHash("sha256").update(text).digest();
}
