/** What `import` finds: the runtime bundle's import map and the run's own guests, and no more. */
import { findImported, type GuestModule, visibleTo } from "../../data-files.ts";
import { findEndlessLoop } from "../../mistakes/mod.ts";
import { describeUnknown, suggest } from "../../suggest.ts";
import { exportsOf, LOADING, moduleName, type RuntimeBundle } from "../protocol.ts";
import { stemOf } from "../sandbox.ts";
import { compile, type Compiled, findCause } from "./compile.ts";
import type { TimeLimit } from "./time-limit.ts";

/** A module that each guest imports last, so that it is evaluated just before the guest itself. */
const PRELUDE = "prelude-of-";
/** Starts the name of a module with which the worker imports another. */
export const ENTRY = "dino/entry-to-";
/** A source of so many characters can take longer to compile than a guest may stay silent. */
const LONG_SOURCE = 200_000;

export interface Modules {
  /** The guests, and then their data files. */
  guests: readonly GuestModule[];
  /** Goes before each guest's name. A new one makes QuickJS evaluate the guests afresh. */
  generation: string;
  /** Whether the worker has asked for a module. At any other time, an import is a dynamic one. */
  linking: boolean;
  /** The guests that each guest imports directly. */
  readonly imports: [importer: number, imported: number][];
  resolve(importer: string, specifier: string): string;
  read(name: string): string;
  /** Puts an error of QuickJS's in plainer words, where it can. */
  explain(message: string, place: string, isSyntax: boolean): [message: string, place: string];
  /** The loop that a guest was most likely stuck in, when it was stopped with this stack. */
  placeOfLoop(stack: string): string | undefined;
}

export function createModules(
  { modules, importMap, main }: RuntimeBundle,
  timeLimit: TimeLimit,
): Modules {
  const indexOf = (name: string) => Number(/^(?:\d+\/)?guest-(\d+)(:|$)/.exec(name)?.[1] ?? -1);
  const compilations: Compiled[] = [];
  let lastRead = -1;

  function placeOf(guest: number, text: string): string {
    const lines = loader.guests[guest]?.source.split("\n") ?? [];
    const line = lines.findIndex((line) => line.includes(text)) + 1;
    return line ? `${moduleName(guest)}:${line}` : "";
  }

  function refuse(guest: number, message: string, place: string): never {
    timeLimit.enter(guest, LOADING, 0);
    timeLimit.stop(message, place);
    throw new Error(message);
  }

  function resolveForGuest(guest: number, specifier: string): string {
    if (specifier === PRELUDE + guest) return `${specifier}/${loader.generation}`;
    if (Object.hasOwn(importMap, specifier)) return importMap[specifier];
    const importer = loader.guests[guest];
    const visible = importer ? visibleTo(importer, loader.guests) : [];
    const imported = findImported(specifier, visible);
    if (imported) {
      const found = loader.guests.indexOf(imported);
      loader.imports.push([guest, found]);
      return loader.generation + moduleName(found);
    }
    const builtIn = `dino/${stemOf(specifier).split("/").pop()}`;
    const others = visible.filter((each) => each !== importer).map(({ file }) => `./${file}`);
    const meant = suggest(specifier, [...others, ...Object.keys(importMap)]) ??
      (Object.hasOwn(importMap, builtIn) && builtIn);
    const advice = meant
      ? `Did you mean "${meant}"?`
      : 'A plugin can import only "dino", "dino/<name>" and the files that are shared with it.';
    refuse(guest, `There is no module "${specifier}". ${advice}`, placeOf(guest, specifier));
  }

  function readGuest(guest: number): string {
    timeLimit.enter(lastRead = guest, LOADING, 0);
    const { source } = loader.guests[guest];
    if (source.length > LONG_SOURCE) timeLimit.compiling();
    const compiled = compilations[guest] ??= compile(source);
    timeLimit.progress();
    if ("code" in compiled) return `${compiled.code}import "${PRELUDE}${guest}";`;
    refuse(guest, compiled.message, compiled.line ? `${moduleName(guest)}:${compiled.line}` : "");
  }

  const loader: Modules = {
    guests: [],
    generation: "",
    linking: false,
    imports: [],

    resolve(importer, specifier) {
      if (!loader.linking) {
        timeLimit.stop("It called import(). Put each import at the top of the file.");
        throw new Error("There is no import().");
      }
      const trusted = Object.hasOwn(modules, importer) || importer.startsWith(PRELUDE) ||
        importer.startsWith(ENTRY);
      if (trusted) return specifier.replace("./", "dino/");
      return resolveForGuest(indexOf(importer), specifier);
    },

    read(name) {
      if (indexOf(name) >= 0) return readGuest(indexOf(name));
      if (name.startsWith(PRELUDE)) {
        const guest = parseInt(name.slice(PRELUDE.length));
        const stem = JSON.stringify(stemOf(loader.guests[guest].file));
        return `import { loading } from "${main}"; loading(${guest}, ${stem});`;
      }
      // Each is compiled once, which is the engine's work even when a guest's import sets it off.
      timeLimit.progress();
      const specifier = Object.keys(importMap).find((specifier) => importMap[specifier] === name);
      if (!specifier) return modules[name];
      return `${modules[name]};import * as ownExports from "${name}";` +
        `import { installed } from "${main}"; installed("${specifier}", ownExports);`;
    },

    placeOfLoop(stack) {
      const frames = stack.trim().split("\n").flatMap((text, depth) => {
        const [, guest, line, column] = /guest-(\d+):(\d+):(\d+)/.exec(text)?.map(Number) ?? [];
        const compiled = compilations[guest];
        if (!compiled || !("code" in compiled)) return [];
        return { guest, code: compiled.code, line, column, isTop: depth === 0 };
      });
      const loop = findEndlessLoop(frames);
      return loop && `${moduleName(loop.frame.guest)}:${loop.line}`;
    },

    explain(message, place, isSyntax) {
      const [, missing, from] = /find export '(.+)' in module '(.+)'/.exec(message) ?? [];
      if (!missing) {
        const guest = indexOf(place);
        const source = isSyntax && loader.guests[guest]?.source;
        const cause = source && findCause(source, Number(place.split(":")[1]));
        return cause ? [cause.message, `${moduleName(guest)}:${cause.line}`] : [message, place];
      }
      const exporter = loader.guests[indexOf(from)];
      const isData = exporter && exporter.owner !== indexOf(from);
      const importer = loader.guests.findIndex(({ source, owner }, guest) =>
        guest !== indexOf(from) && source.includes(missing) && (!isData || owner === exporter.owner)
      );
      const guest = importer < 0 ? lastRead : importer;
      const known = exportsOf(modules[from]);
      return [describeUnknown("export", missing, known), placeOf(guest, missing)];
    },
  };
  return loader;
}
