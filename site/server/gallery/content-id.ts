/** Content addressing: one spelling for each payload, and the id that comes from it. */
import { createHash } from "node:crypto";
import { groupFiles } from "../../../core/data-files.ts";
import { filesOf, type SourceFile, stemOf } from "../../../core/guest.ts";
import type { SharePayload } from "../../formats/mod.ts";

/** 62 bits. Whoever is second to an id is refused, so even a collision changes no link. */
const ID_CHARACTERS = 12;
const ID = new RegExp(`^[a-z\\d]{${ID_CHARACTERS}}$`);

export function isId(text: string): boolean {
  return ID.test(text);
}

/** Leaves out what differs between editors and callers, and changes nothing in a run. */
export function normalise(
  { guests, game, builtIn, tuning = {}, seed }: SharePayload,
): SharePayload {
  const chosen = sorted(tuning)
    .filter(([, values]) => Object.keys(values).length > 0)
    .map(([name, values]) => [name, Object.fromEntries(sorted(values))]);
  return {
    guests: groupFiles(guests).map((guest) => ({
      ...normaliseFile(guest),
      ...guest.files?.length && { files: guest.files.map(normaliseFile) },
    })),
    ...game !== undefined && { game },
    ...builtIn && { builtIn: [...new Set(builtIn)] },
    ...chosen.length > 0 && { tuning: Object.fromEntries(chosen) },
    ...seed !== undefined && { seed },
  };
}

function normaliseFile({ file, source }: SourceFile): SourceFile {
  return { file, source: source.replace(/^\ufeff/, "").replace(/\r{1,2}\n|\r/g, "\n") };
}

/** Of a normalised payload. A file's name is part of the content only if a guest may import it. */
export function digestOf({ guests, game, builtIn, tuning, seed }: SharePayload): string {
  const files = guests.map(({ file, source, files: data = [] }) => {
    const imported = guests.flatMap(filesOf).some((it) => it.source.includes(`./${stemOf(file)}`));
    return [imported ? file : "", source, ...data];
  });
  const content = JSON.stringify([files, game, builtIn, tuning, seed]);
  return createHash("sha256").update(content).digest("hex");
}

/** Of a normalised payload. Its unlisted entry has an id of its own, so each can go without the other. */
export function idOf(payload: SharePayload, unlisted = false): string {
  const content = digestOf(payload);
  const digest = unlisted
    ? createHash("sha256").update(`unlisted ${content}`).digest("hex")
    : content;
  return BigInt(`0x${digest}`).toString(36).slice(-ID_CHARACTERS);
}

function sorted<Value>(table: Readonly<Record<string, Value>>): [string, Value][] {
  return Object.entries(table).sort(([a], [b]) => a < b ? -1 : 1);
}
