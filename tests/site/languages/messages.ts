/** Each message that a language must have, and what is wrong with a language's file. */

import ts from "typescript";
import type { WrittenLanguage } from "../../../site/build/languages.ts";
import { parseMessage, type Parts } from "../../../site/languages/mod.ts";
import { pluginMessages } from "./plugin-messages.ts";
import { isMessageCall, nodesOf, placeOf, siteSources } from "./sources.ts";

export async function allMessages(sources = siteSources()): Promise<string[]> {
  return [...new Set([...readCalls(sources).messages, ...await pluginMessages()])].sort();
}

/** The messages that these files give to `t` and `rich`, and each call that cannot work. */
export function readCalls(sources: ts.SourceFile[]): { messages: string[]; problems: string[] } {
  const messages: string[] = [];
  const problems: string[] = [];
  for (const call of sources.flatMap(nodesOf).filter(isMessageCall)) {
    const [message] = call.arguments;
    if (ts.isStringLiteral(message)) messages.push(message.text);
    const problem = problemOfCall(call);
    if (problem) problems.push(`${placeOf(call)}: ${problem}`);
  }
  return { messages, problems };
}

function problemOfCall(call: ts.CallExpression): string | undefined {
  const [message, values] = call.arguments;
  if (!ts.isStringLiteral(message)) return "the message is not a literal";
  if (!ts.findAncestor(call, ts.isFunctionLike)) return "it is read before the language is known";
  const needed = placeholdersOf(message.text);
  if (!needed) return "the message is malformed";
  if (values && !ts.isObjectLiteralExpression(values)) return;
  if (values?.properties.some(ts.isSpreadAssignment)) return;
  const given = values?.properties.map(({ name }) => name?.getText()) ?? [];
  const lacking = needed.find((name) => !given.includes(name));
  return lacking && `no value is given for "${lacking}"`;
}

export function compare({ messages }: WrittenLanguage, wanted: readonly string[]) {
  const has = (message: string) => Object.hasOwn(messages, message) && messages[message].trim();
  const fits = (message: string) =>
    placeholdersOf(messages[message])?.join() === placeholdersOf(message)?.join();
  return {
    missing: wanted.filter((message) => !has(message)),
    stale: Object.keys(messages).filter((message) => !wanted.includes(message)),
    malformed: wanted.filter((message) => has(message) && !fits(message)),
  };
}

export type Part = Parts[number];

/** The parser's own names for its types are in a package that we do not depend on. */
export const isText = (part: Part) => part.type === 0;

/** The names of its values and tags, in order. None if it is not ICU MessageFormat. */
function placeholdersOf(message: string): string[] | undefined {
  try {
    return [...new Set(parseMessage(message).flatMap(namesIn))].sort();
  } catch {
    return undefined;
  }
}

function namesIn(part: Part): string[] {
  if (isText(part) || !("value" in part)) return [];
  const options = "options" in part ? Object.values(part.options) : [];
  const inner = "children" in part ? part.children : options.flatMap(({ value }) => value);
  return [part.value, ...inner.flatMap(namesIn)];
}
