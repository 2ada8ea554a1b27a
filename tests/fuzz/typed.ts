/** What people type or keep: config files, save files, backups and pixel maps. */

import assert from "node:assert/strict";
import { defineSprite } from "dino";
import pong from "dino/pong";
import runner from "dino/runner";
import { readConfig, writeConfig } from "../../site/formats/config/mod.ts";
import { resolveTuning } from "../../core/kernel/tuning.ts";
import { readBackup } from "../../site/app/state/backup/mod.ts";
import { PUBLICATIONS } from "../../site/app/state/publications.ts";
import { type Backup, writeBackup } from "../../site/formats/backup/mod.ts";
import { readSaveFile, writeSaveFile } from "../../site/formats/saves.ts";
import { argumentOf } from "../../site/app/screens/workshop/assets/literal.ts";
import { changeFrames, readSprite } from "../../site/app/screens/workshop/assets/sprite/source.ts";
import { applied, constant } from "../site/app/screens/workshop/assets/texts.ts";
import type { Dice } from "./dice.ts";
import { anyNumber, anyText, bytesOf, mutateData, mutateFile, mutateText } from "./mutate.ts";
import { assertSameData, attempt, fixture, type Target } from "./target.ts";

export const config: Target = () => {
  const plugins = [runner, pong];
  const files = [
    ...["floaty.ini", "floaty.json"].map((name) => fixture(`config/${name}`)),
    writeConfig(plugins, { runner: { gravity: 1500 }, pong: { mode: "two-players" } }),
  ];
  const line = (dice: Dice) =>
    `${dice.pick(Object.keys(runner.tuning))}${dice.pick([" = ", ":"])}${anyNumber(dice)}`;
  return (dice) => {
    const madeUp = dice.upTo(3, () => dice.oneIn(4) ? anyText(dice) : line(dice)).join("\n");
    const bytes = dice.oneIn(4) ? bytesOf(madeUp) : mutateFile(dice, dice.pick(files));
    const read = attempt("ConfigError", () => readConfig(bytes, [runner], [pong]));
    if (!read) return false;
    const again = readConfig(bytesOf(writeConfig(plugins, read)), [runner], [pong]);
    const inEffect = (tuning) => plugins.map((each) => resolveTuning(each, tuning[each.name]));
    assertSameData(inEffect(again), inEffect(read));
    return true;
  };
};

export const saveFile: Target = () => {
  const saves = { shop: { coins: 12, hats: ["top", "月"], best: { cave: 1.5, sky: null } }, b: {} };
  const files = [writeSaveFile(saves), '// Mine.\r\n{ "shop": { "open": true, /* yes */ }, }'];
  return (dice) => {
    const bytes = mutateFile(dice, dice.pick(files));
    const read = attempt("SaveFileError", () => readSaveFile(bytes));
    if (read) assert.deepEqual(readSaveFile(bytesOf(writeSaveFile(read))), read);
    return !!read;
  };
};

export const backup: Target = () => {
  const files = ["1", "1-published", "1-replays", "2", "2-saves", "3"]
    .map((name) => fixture(`backup/version-${name}.backup.txt`));
  return (dice) => {
    const bytes = mutateFile(dice, dice.pick(files));
    const read = attempt("Error", () => readBackup(bytes));
    if (read) assertSameData(contentsOf(readBackup(bytesOf(writeBackup(read)))), contentsOf(read));
    return !!read;
  };
};

/** A secret's key is only its place in the file, which lists the newest first. */
function contentsOf({ values, ...rest }: Backup) {
  const { secrets = [], others = [] } = Object.groupBy(
    Object.entries(values),
    ([key]) => key.startsWith(PUBLICATIONS.key) ? "secrets" : "others",
  );
  return {
    ...rest,
    values: Object.fromEntries(others),
    secrets: secrets.map(([, secret]) => secret).sort((a, b) => b.value.at - a.value.at),
  };
}

export const pixelMap: Target = () => (dice) => {
  const [w, h] = [1 + dice.below(6), 1 + dice.below(6)];
  const row = () => Array.from({ length: w }, () => dice.pick([".", "a", "b"])).join("");
  const map = () => Array.from({ length: h }, row).join("\n  ");
  const source = { palette: { a: "ink", b: "#f80" }, pixels: [map(), ...dice.upTo(2, map)] };
  if (dice.oneIn(4)) return isDrawnOn(mutateText(dice, JSON.stringify(source, null, 2)));

  // A guest's types are never checked, so it can hand over anything.
  const spoilt = mutateData(dice, source);
  const sprite = attempt("Error", () => defineSprite(spoilt));
  if (!sprite) return false;
  assert.deepEqual(defineSprite(sprite), sprite);
  for (const rows of sprite.pixels.map((map) => map.split("\n"))) {
    assert.equal(rows.length * sprite.scale, sprite.h);
    for (const row of rows) assert.equal(row.length * sprite.scale, sprite.w);
    for (const pixel of rows.join("").replaceAll(".", "").split("")) {
      assert.equal(typeof sprite.palette[pixel], "string");
    }
  }
  return true;
};

/** The sprite editor reads a sprite out of source, and gives back what it read unchanged. */
function isDrawnOn(object: string): boolean {
  const read = (texts: Record<string, string>) => {
    const call = constant(texts, "art");
    const definition = call && argumentOf(call, "defineSprite");
    return definition && readSprite(definition);
  };
  // The syntax tree is CodeMirror's work, which the editor spreads over time and this cannot.
  const texts = { "art.ts": `const art = defineSprite(${object.slice(0, 2000)});` };
  const sprite = attempt("Error", () => read(texts));
  if (!sprite) return false;
  const edits = changeFrames(sprite, (rows) => rows);
  assert.deepEqual(read(applied(texts, edits))?.frames, sprite.frames);
  // It may drop a backslash that means nothing, as in `\.`.
  if (!/\\[^n]/.test(object)) assert.deepEqual(edits, []);
  return true;
}
