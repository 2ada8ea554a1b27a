/** What an editor is given, and what it must export. */
import type { VNode } from "preact";
import type { App } from "../../../state/mod.ts";
import type { OpenProject } from "../project.ts";
import type { Edit } from "./edits.ts";
import type { Value } from "./literal.ts";

/** A definition as its text is now. Each change of the text gives a new one. */
export interface Asset {
  /** The object that is given to the call. */
  readonly definition: Value;
  readonly app: App;
  readonly project: OpenProject;
  /** Makes one step to undo. With `join` it becomes part of the last step, as during a drag. */
  edit(edits: readonly Edit[], options?: { join?: boolean }): void;
}

export interface AssetEditor {
  /** Reads the definition and gives its editor. Throws, in words for the author, if it cannot. */
  editorFor(asset: Asset): VNode;
}
