import { useState } from "preact/hooks";

let count = 0;

/** Preact's own ids start again in each root, and each dialog is a root. */
export function useId(): string {
  return useState(() => `id-${++count}`)[0];
}
