/** `dino share`: prints a link that holds plugins' source. */

import { CHAT_CHARACTERS, makeLink, SHORT_CHAT_CHARACTERS } from "../../formats/mod.ts";
import { defineCommand, EXIT, UsageError } from "../command.ts";
import { DEFAULT_PORT } from "../listening.ts";
import { printLine, printNotice } from "../output.ts";
import { chooseSharedRun, payloadOfRun, RUN_FLAGS } from "../run/mod.ts";
import { payloadOfSources, readSources } from "../sources.ts";

/** Where `dino serve` puts the app. */
const DEFAULT_BASE = `http://localhost:${DEFAULT_PORT}/`;

export default defineCommand({
  summary: "Print a link that holds these plugins, and each one that they import.",
  operands: { value: "FILE", repeats: true, optional: true },
  flags: {
    game: RUN_FLAGS.game,
    plugin: { value: "NAME", repeats: true, help: "Switch on a built-in plugin as well." },
    config: { value: "FILE", help: "Include the tuning from an INI or JSON file." },
    base: { value: "URL", help: `The address of the app that opens it (${DEFAULT_BASE}).` },
  },
  examples: [
    "dino share high-five.ts --base https://example.org/dino/",
    "dino share --plugin coins --config fast.ini",
  ],

  async run(flags, files) {
    const base = parseBase(flags.base ?? DEFAULT_BASE);
    const { game, plugin, config } = flags;
    const isMix = game !== undefined || config !== undefined || plugin.length > 0;
    if (!isMix && files.length === 0) {
      throw new UsageError(
        "There is nothing to share. Give a FILE, --plugin NAME or --config FILE.",
      );
    }
    const payload = isMix
      ? payloadOfRun(await chooseSharedRun(game, [...plugin, ...files], config))
      : await payloadOfSources(await readSources(files));
    const link = makeLink(payload, base);

    printLine(link);
    if (link.length > CHAT_CHARACTERS) {
      printNotice(
        `dino: Warning: At ${link.length} characters, this link is too long for a chat message ` +
          `(${CHAT_CHARACTERS}). Send it as a text file, which the app's Import screen opens.`,
      );
    } else if (link.length > SHORT_CHAT_CHARACTERS) {
      printNotice(
        `dino: This link has ${link.length} characters, and some chat apps stop at ` +
          `${SHORT_CHAT_CHARACTERS}. "dino publish --unlisted" gives a short one.`,
      );
    }
    return EXIT.success;
  },
});

function parseBase(text: string): string {
  const url = URL.parse(text);
  if (url?.protocol === "https:" || url?.protocol === "http:") return url.href;
  throw new UsageError(`--base takes an address such as https://example.org/dino/, not "${text}".`);
}
