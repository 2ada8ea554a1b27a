/** index.html: the template, with the game's style and script inside it under a strict policy. */

import { createHash } from "node:crypto";
import { BUILD_ID_PREFIX } from "../app/offline/worker/mod.ts";
import { BuildError } from "./app.ts";

const STYLE_SLOT = /<link rel="stylesheet" href="game\.css"\s*\/?>/;
const SCRIPT_SLOT = /<script type="module" src="main\.ts"><\/script>/;
/** A policy binds only what comes after it, so it follows the first tag in the head. */
const POLICY_SLOT = /<meta charset="utf-8"\s*\/?>/i;

export function buildPage(template: string, inline: { style: string; script: string }): string {
  const { style, script } = inline;
  // esbuild escapes `</script`, but this pair also stops an HTML parser finding the script's end.
  if (/<!--[^]*<script/i.test(script)) {
    throw new BuildError('The inline script cannot hold "<!--" followed by "<script".');
  }
  const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(inline)}">`;
  const hash = createHash("sha256").update(template + policy).digest("hex").slice(0, 16);
  const buildId = `<meta name="build" content="${BUILD_ID_PREFIX}${hash}">`;
  let page = tighten(template);
  page = fill(page, POLICY_SLOT, (charset) => charset + policy + buildId);
  page = fill(page, STYLE_SLOT, () => `<style>${style}</style>`);
  return fill(page, SCRIPT_SLOT, () => `<script type="module">${script}</script>`);
}

/** The files that the template links, other than the two that go inside it. */
export function filesLinkedBy(template: string): string[] {
  const rest = tighten(template).replace(STYLE_SLOT, "").replace(SCRIPT_SLOT, "");
  const links = rest.matchAll(/<(?:link|img|script)\b[^>]*?\s(?:href|src)="(?!data:)([^"]*)"/g);
  return [...links].map(([, url]) => url.replace(/^\.\//, ""));
}

/** In a `<meta>`, because static hosts often send no headers. */
function policyFor({ style, script }: { style: string; script: string }): string {
  const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hash(script)}`,
    // The sandbox's worker comes from a blob, so that it inherits this policy.
    "worker-src 'self' blob:",
    `style-src 'self' ${hash(style)}`,
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join(";");
}

/** Drops comments and indentation. Line breaks stay, since one between two words is a space. */
function tighten(html: string): string {
  return html.replace(/<!--[^]*?-->/g, "").replace(/\s*\n\s*/g, "\n");
}

function fill(page: string, slot: RegExp, content: (tag: string) => string): string {
  if (!slot.test(page)) throw new BuildError(`static/index.html has no tag matching ${slot}.`);
  return page.replace(slot, content);
}
