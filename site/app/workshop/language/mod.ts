/** What the editor knows of the plugin API: completion, help and "did you mean". */
import type { Extension } from "@codemirror/state";
import type { Guest } from "../../../../core/sandbox/sandbox.ts";

export function apiHelp(_guests: () => readonly Guest[]): Promise<Extension> {
  return Promise.resolve([]);
}
