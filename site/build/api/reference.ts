/** The API reference, as Markdown. */

import type { Plugin } from "../../../core/mod.ts";
import {
  type ApiJson,
  describeRange,
  linkApi,
  type Member,
  memberOf,
  namesIn,
  type Shape,
} from "../../manual/mod.ts";

const oneLine = (doc = "") => doc.replace(/\s+/g, " ");
const declaration = ({ name, signature }: Member) => `\`${name}${signature}\``;
const keysOf = (shape?: Shape) => namesIn(shape).sort().join();
/** The examples in comments are fragments, and the manual offers to run each `ts` block. */
const prose = (doc = "") => doc.replaceAll("```ts", "```");

export function writeReference(json: ApiJson, plugins: ReadonlyMap<string, Plugin>): string {
  const blocks = ["# API reference", "All that a plugin can import, generated from the source."];
  // The type of a live state is listed with each plugin, and means nothing without one.
  const listed = new Set(["Live"]);
  for (const [specifier, module] of linkApi(json)) {
    // A plugin exports its events itself too.
    if (json.examples.includes(specifier) || specifier.endsWith("/events")) continue;
    blocks.push(`## ${specifier}`, prose(module.doc));

    const plugin = plugins.get(specifier);
    const state = memberOf(module, "default")?.type?.state;
    if (plugin) blocks.push(...describePlugin(plugin, state));
    const exports = module.members?.filter(({ name }) => name !== "default") ?? [];
    for (const each of exports.filter(({ kind }) => kind !== "type")) {
      blocks.push(`### ${each.name}`, declaration(each), prose(each.doc));
    }
    const shownAbove = [state, memberOf(state, "tuning")?.type].map(keysOf);
    for (const shape of reachableFrom(module)) {
      const { name, doc, members } = shape;
      if (!name || !members || listed.has(name) || shownAbove.includes(keysOf(shape))) continue;
      listed.add(name);
      blocks.push(`### ${name}`, prose(doc), list(members));
    }
  }
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** Each shape that can be reached from one, nearest first. */
export function reachableFrom(start: Shape): Set<Shape> {
  const found = new Set([start]);
  for (const { members = [], parameters = [], element, entry, returns, state } of found) {
    const named = [...members, ...parameters].map(({ type }) => type);
    for (const next of [...named, element, entry, returns, state]) if (next) found.add(next);
  }
  return found;
}

function describePlugin({ name, actions = {}, tuning = {} }: Plugin, state?: Shape): string[] {
  const controls = Object.entries(actions)
    .map(([action, { keys = [] }]) => `- \`${action}\`: ${keys.join(", ")}`);
  const rows = Object.entries(tuning).map(([key, knob]) =>
    `| \`${key}\` | ${knob.default} | ${describeRange(knob)} | ${knob.help ?? ""} |`
  );
  const table = ["| Key | Default | Range | What it does |", "| --- | --- | --- | --- |", ...rows];
  return [
    `### State of ${name}`,
    `\`game.use(${name})\` gives:`,
    list(state?.members ?? []),
    ...controls.length ? [`### Actions of ${name}`, controls.join("\n")] : [],
    ...rows.length ? [`### Tuning of ${name}`, table.join("\n")] : [],
  ];
}

function list(members: readonly Member[]): string {
  return members.map((each) => `- ${declaration(each)} ${oneLine(each.doc)}`.trim()).join("\n");
}
