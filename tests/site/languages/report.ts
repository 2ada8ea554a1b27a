/** `deno task languages [TAG]`: lists what each language lacks, as lines to paste into its file. */

import { readLanguages } from "../../../site/build/languages.ts";
import { ROOT } from "../../scratch.ts";
import { allMessages, compare } from "./messages.ts";

const messages = await allMessages();
const languages = readLanguages(ROOT);
const tags = Deno.args.length > 0 ? Deno.args : languages.map(({ tag }) => tag);

for (const tag of tags) {
  const language = languages.find((each) => each.tag === tag) ??
    { tag, machineMade: true, messages: {} };
  const found = Object.entries(compare(language, messages)).filter(([, list]) => list.length > 0);
  if (found.length === 0) console.log(`${tag} has all ${messages.length} messages.`);
  for (const [fault, list] of found) {
    console.log(`${tag}: ${list.length} ${fault}`);
    for (const message of list) console.log(`    ${JSON.stringify(message)}: "",`);
    Deno.exitCode = 1;
  }
}
