/** What people paste: a chat's message with code in it, and source with slips in it. */

import assert from "node:assert/strict";
import { findEndlessLoop } from "../../core/mistakes/mod.ts";
import { codeIn, findTextMistakes } from "../../site/checks/source/mod.ts";
import { readAnyFile } from "../../site/formats/mod.ts";
import { anyText, bytesOf, mutateText } from "./mutate.ts";
import { assertSameData, attempt, fixture, type Target } from "./target.ts";

const SOURCES = JSON.parse(fixture("share/parcel-1.json")).guests.map(({ source }) => source);
const PROSE = ["", "Here is your mod:", "it's `great`, try it", "玩得开心！", "Have fun! 🦖"];
const SLIPS = [
  ..."“ ” ‘ ’ （ ； \u200b \u00a0 \x07 \x1b[0m ``` ~~~ ` ${ /* @a { } ( ) [ ] ; do".split(" "),
  ...["\n> ", "namespace A {", "using a =", "accessor a", "while (", "for (;;", 'pen.tint("rde")'],
];

export const chatMessage: Target = () => {
  const files = [
    ...SOURCES,
    ...["share/lone-2.plugin.txt", "share/stack-1.plugin.txt", "share/link-1.txt"].map(fixture),
    fixture("replays/runner-1.json"),
  ].map((text) => `${text.trim()}\n`);
  return (dice) => {
    const text = dice.pick(files);
    const fence = dice.pick(["```", "````", "~~~"]);
    const opening = fence + dice.pick(["", "ts", "json"]);
    let message = `${dice.pick(PROSE)}\n${opening}\n${text}${fence}\n${dice.pick(PROSE)}`;
    if (dice.oneIn(3)) message = message.replace(/^/gm, "> ");
    if (dice.oneIn(3)) message = message.replaceAll("\n", "\r\n");
    assertSameData(readAnyFile(bytesOf(message)), readAnyFile(bytesOf(text)));

    const spoilt = mutateText(dice, message);
    codeIn(spoilt);
    return !!attempt("ShareError", () => readAnyFile(bytesOf(spoilt)));
  };
};

export const sourceText: Target = () => (dice) => {
  let source = dice.oneIn(8) ? anyText(dice) : dice.pick(SOURCES);
  for (const slip of dice.upTo(6, () => dice.pick(SLIPS))) {
    const at = dice.below(source.length + 1);
    source = source.slice(0, at) + slip + source.slice(at);
  }
  if (dice.oneIn(2)) source = mutateText(dice, source);

  const findings = findTextMistakes({ file: "a.ts", source });
  for (const { from, to, message, fix } of findings) {
    assert.ok(from >= 0 && from < to && to <= source.length);
    assert.match(message, /^["A-Z]\P{Cc}*[.?]$/u);
    fix?.changes.reduce((end, change) => {
      assert.ok(end <= change.from && change.from < change.to && change.to <= source.length);
      return change.to;
    }, 0);
  }
  const lines = source.split("\n").length;
  const frame = { code: source, line: 1 + dice.below(lines), column: 1, isTop: true };
  assert.ok((findEndlessLoop([frame])?.line ?? 1) <= lines);
  return findings.length === 0;
};
