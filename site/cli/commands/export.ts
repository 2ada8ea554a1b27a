/** `dino export`: writes one HTML file that plays by itself. */

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isGuest } from "../../../core/guest.ts";
import { buildApp } from "../../build/mod.ts";
import { titleOf } from "../../components/mod.ts";
import { makeExportedPage } from "../../formats/mod.ts";
import { defineCommand, EXIT, UsageError } from "../command.ts";
import { fileError } from "../files.ts";
import { printLine } from "../output.ts";
import { chooseSharedRun, payloadOfRun, RUN_FLAGS } from "../run/mod.ts";
import { isSource } from "../sources.ts";

export default defineCommand({
  summary: "Write one HTML file that plays these plugins by itself, from a disk or a game site.",
  operands: { value: "FILE", repeats: true, optional: true },
  flags: {
    out: { value: "PAGE.html", help: "The file to write." },
    game: RUN_FLAGS.game,
    plugin: { value: "NAME", repeats: true, help: "Switch on a built-in plugin as well." },
    config: { value: "FILE", help: "Include the tuning from an INI or JSON file." },
    id: { value: "TEXT", help: "Give each version the same id, and players keep their saves." },
  },
  examples: [
    "dino export caves.ts --out caves.html",
    "dino export caves.ts --out index.html --id sams-caves",
  ],

  async run({ out, game, plugin, config, id }, files) {
    if (files.length + plugin.length === 0 && game === undefined) {
      throw new UsageError(
        "There is nothing to export. Give a FILE, --plugin NAME or --game NAME.",
      );
    }
    // A slip such as `--out caves.ts` must not cost the source.
    if (!out || !/\.html?$/i.test(out)) {
      throw new UsageError("Name an HTML file to write, as in --out game.html.");
    }
    // A FILE that is missing must not be taken for the name of a built-in plugin.
    const sources = files.map((file) => isSource(file) ? file : `./${file}`);
    const setup = await chooseSharedRun(game, [...plugin, ...sources], config);
    const main = isGuest(setup.game) ? setup.game : setup.plugins.findLast(isGuest) ?? setup.game;
    const app = await buildApp();
    const page = await makeExportedPage(
      { title: titleOf(main), payload: payloadOfRun(setup), id },
      (path) =>
        Promise.resolve(app.get(path) ?? Promise.reject(new Error(`No ${path} was built.`))),
    );
    try {
      mkdirSync(dirname(out), { recursive: true });
      writeFileSync(out, page);
    } catch (error) {
      throw fileError(`write "${out}"`, error);
    }
    printLine(`Wrote ${out}`);
    return EXIT.success;
  },
});
