/** Payloads to test with. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";

export const BASE = "https://arcade.example/games/dino/";
export const SEEDED = { seed: 62, numRuns: 150 };

export function fixture(name: string): string {
  const path = new URL(`../../../fixtures/share/${name}`, import.meta.url);
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n");
}

const heldOut = (file: string) => ({ file, source: fixture(`held-out/${file}`) });

export const LONE = { guests: [heldOut("ground-pound.ts")] };
export const STACK = {
  guests: [heldOut("ground-pound.ts"), heldOut("balloons.ts")],
  game: "runner",
  builtIn: ["runner", "audio"],
  tuning: { runner: { gravity: 1234.5 }, balloons: { points: "50" } },
  seed: 7,
};

/** A plugin of about this many bytes, that hardly compresses. */
export function noisy(bytes: number, file = "noise.ts") {
  const noise = createHash("shake256", { outputLength: bytes * 0.75 }).update(file).digest(
    "base64",
  );
  return { file, source: `export default { name: "noise" }; // ${noise}\n` };
}

const name = fc.stringMatching(/^[a-z]{1,5}-[a-z]{1,5}$/);
const source = fc.oneof(
  fc.string({ unit: "binary", maxLength: 300, size: "max" }),
  fc.string({ unit: fc.constantFrom("a", "\n", "\r", "\0", "\ufeff", "\x1a", "ÿ", "🦖", " ") }),
  fc.nat(1500).map((start) => STACK.guests[1].source.slice(start)),
);
const plain = { noNullPrototype: true };
const value = fc.oneof(fc.integer(), fc.string({ unit: "binary" }));

export const payloads = fc.record({
  guests: fc.uniqueArray(fc.record({ file: name.map((stem) => `${stem}.ts`), source }, plain), {
    selector: ({ file }) => file,
    maxLength: 3,
  }),
  game: name,
  builtIn: fc.array(name),
  tuning: fc.dictionary(name, fc.dictionary(name, value, plain), { maxKeys: 2, ...plain }),
  seed: fc.maxSafeNat(),
}, { requiredKeys: ["guests"], ...plain });
