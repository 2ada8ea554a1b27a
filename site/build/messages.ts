/** Parses the app's messages as it is built. The parser would add 8 KB to what the controls wait for. */

import { runInNewContext } from "node:vm";
import type { Plugin } from "esbuild";
import { idOfMessage, isPlain, type ParsedMessage, parseMessage } from "../languages/mod.ts";
import { BuildError } from "./app.ts";

/** The literal that starts a call of `t` or `rich`. */
const MESSAGE = /(?<=\b(?:t|rich)\(\s*)(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/g;

/** The source, with each message that has values or tags in its parsed form. No line moves. */
export function withParsedMessages(source: string, file: string): string {
  return source.replace(MESSAGE, (literal) => {
    if (isPlain(literal)) return literal;
    const text: string = runInNewContext(literal);
    return JSON.stringify(parsed(text, file));
  });
}

export function parsed(text: string, file: string): ParsedMessage {
  try {
    return { id: idOfMessage(text), parts: parseMessage(text) };
  } catch (cause) {
    throw new BuildError(`${file}: ${JSON.stringify(text)} is not ICU MessageFormat (${cause}).`);
  }
}

/** Takes the entry that the library offers for messages that are already parsed. */
export function withoutMessageParser(): Plugin {
  return {
    name: "without-message-parser",
    setup(build) {
      build.onResolve(
        { filter: /^@formatjs\/icu-messageformat-parser$/ },
        ({ path, kind, resolveDir }) => build.resolve(`${path}/no-parser.js`, { kind, resolveDir }),
      );
    },
  };
}
