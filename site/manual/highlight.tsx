/** Colours TypeScript with the editor's own parser, which the Workshop has already loaded. */
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/javascript";
import type { ComponentChild } from "preact";

const typescript = parser.configure({ dialect: "ts" });

export function highlight(source: string): ComponentChild[] {
  const pieces: ComponentChild[] = [];
  highlightCode(
    source,
    typescript.parse(source),
    classHighlighter,
    (text, classes) => pieces.push(classes ? <span class={classes}>{text}</span> : text),
    () => pieces.push("\n"),
  );
  return pieces;
}
