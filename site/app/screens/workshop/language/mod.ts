/**
 * What the editor knows of the code: completion, help, mistakes with their fixes, and renaming.
 * The answers come from TypeScript in a worker, and nothing else waits for them.
 * @module
 */
import type { Extension } from "@codemirror/state";
import { ViewPlugin } from "@codemirror/view";
import { assetUrl } from "../../../boot/mod.ts";
import { typeChecker } from "./ask.ts";
import { createChecker } from "./checker.ts";
import { completion } from "./completion.ts";
import { findings } from "./findings.ts";
import { help } from "./help.ts";
import { renaming } from "./rename.tsx";
import { statusLine } from "./status.tsx";

/** For all the files of one editor, which share a worker. It ends when the editor does. */
export function languageSupport(): Extension {
  const checker = createChecker(() => new Worker(assetUrl("type-checker.js"), { type: "module" }));
  let views = 0;
  const lifetime = ViewPlugin.define(() => {
    views++;
    // Showing another file destroys each plugin, and makes it again at once.
    return { destroy: () => queueMicrotask(() => --views === 0 && checker.close()) };
  });
  return [typeChecker.of(checker), lifetime, findings, completion, help, renaming, statusLine];
}
