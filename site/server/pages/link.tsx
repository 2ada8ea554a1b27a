import type { ComponentChildren, VNode } from "preact";
import { at, type Site } from "./site.ts";

/** For `rich`: makes the words inside a tag a link to this path. */
export function linkTo(site: Site, path = ""): (text: ComponentChildren) => VNode {
  return (text) => <a href={at(site, path)}>{text}</a>;
}
