import type { VNode } from "preact";
import type { Asset } from "../asset.ts";
import { textOf } from "../literal.ts";

export function editorFor({ definition }: Asset): VNode {
  return <pre>{textOf(definition)}</pre>;
}
