import type { ComponentChildren, VNode } from "preact";

/** For `rich`: the words inside a tag, in bold. */
export function bold(text: ComponentChildren): VNode {
  return <b>{text}</b>;
}
