/** Evaluates guests in this process. They find the same imports as in the sandbox, in any folder. */

import { compileFunction } from "node:vm";
import { transform } from "sucrase";
import { filesOf } from "../../../core/guest.ts";
import {
  findImported,
  type GuestModule,
  listModules,
  visibleTo,
} from "../../../core/data-files.ts";
import { readThrown } from "../../../core/kernel/mod.ts";
import * as api from "../../../core/mod.ts";
import { assertPlugin } from "../../../core/sandbox/inside/describe.ts";
import {
  type Guest,
  guestError,
  type GuestPlugin,
  isGuestError,
  LOADING,
  stemOf,
} from "../../../core/sandbox/mod.ts";
import { compile } from "../../../core/sandbox/worker/compile.ts";
import { EXAMPLES, QUEST_MODS } from "../../../plugins/mod.ts";

const BUILT_IN_IMPORT = /(?<=["'])dino\/([a-z\d-]+)(\/events)?(?=["'])/g;

interface Module {
  readonly exports: { default?: unknown };
  readonly imports: Set<string>;
}

/**
 * Each call of the result is a fresh set of modules, and gives a way to get a guest's plugin.
 * `onEnter` is told a guest's name whenever its top level is about to run.
 */
export async function prepareGuests(
  guests: readonly Guest[],
  onEnter: (name: string) => void,
): Promise<() => (guest: Guest) => GuestPlugin> {
  const files = listModules(guests);
  const builtIn = await loadBuiltInModules(files);
  limitStackTraces(files);

  return () => {
    const modules = new Map<GuestModule, Module>();

    function evaluate(guest: GuestModule): Module {
      const known = modules.get(guest);
      if (known) return known;
      const module: Module = { exports: {}, imports: new Set() };
      modules.set(guest, module);

      function require(specifier: string): object {
        const provided = builtIn.get(specifier);
        if (provided) return provided;
        const other = findImported(specifier, visibleTo(guest, files));
        if (!other) throw new Error(`There is no module "${specifier}".`);
        const { exports, imports } = evaluate(other);
        if (other === files[other.owner]) module.imports.add(other.file);
        for (const file of imports) module.imports.add(file);
        onEnter(stemOf(guest.file));
        return exports;
      }
      onEnter(stemOf(guest.file));
      const owner = guests[guest.owner];
      runAsGuest(owner, () => asFunction(guest, owner)(require, module.exports));
      return module;
    }

    return (guest) =>
      runAsGuest(guest, () => {
        const index = guests.findIndex(({ file }) => file === guest.file);
        const { exports: { default: plugin }, imports } = evaluate(files[index]);
        assertPlugin(plugin);
        return { ...plugin, guest, imports: [...imports].filter((file) => file !== guest.file) };
      });
  };
}

/** Loads each built-in module that a guest mentions. Importing one that is not there fails later. */
async function loadBuiltInModules(guests: readonly Guest[]): Promise<Map<string, object>> {
  const builtIn = new Map<string, object>([["dino", api]]);
  for (
    const [specifier, name, events] of guests.flatMap((
      { source },
    ) => [...source.matchAll(BUILT_IN_IMPORT)])
  ) {
    const module = await importBuiltIn(name, !!events).catch(() => undefined);
    if (module) builtIn.set(specifier, { ...module, __esModule: true });
  }
  return builtIn;
}

/** The bundler follows each of these patterns, so the npm package has all that they can match. */
async function importBuiltIn(name: string, events: boolean): Promise<object> {
  if (events) return await import(`../../../plugins/${name}/events.ts`);
  if (EXAMPLES.includes(name)) return await import(`../../../plugins/examples/${name}.ts`);
  if (QUEST_MODS.includes(name)) return await import(`../../../plugins/quest/${name}.ts`);
  if (name === "quest") return await import("dino/quest");
  return await import(`../../../plugins/${name}/mod.ts`);
}

function asFunction(guest: GuestModule, owner: Guest) {
  const compiled = compile(guest.source);
  if ("message" in compiled) {
    throw failure(owner, compiled.message, compiled.line ? `${guest.file}:${compiled.line}` : "");
  }
  const { code } = transform(compiled.code, { transforms: ["imports"], disableESTransforms: true });
  return compileFunction(code, ["require", "exports"], { filename: guest.file });
}

function runAsGuest<Result>(guest: Guest, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    if (isGuestError(thrown)) throw thrown;
    const { message, place } = readThrown(thrown);
    const isOwn = filesOf(guest).some(({ file }) => place.startsWith(`${file}:`));
    throw failure(guest, message, isOwn ? place : "");
  }
}

function failure({ file }: Guest, message: string, place: string): Error {
  return guestError({
    plugin: stemOf(file),
    hook: LOADING,
    tick: 0,
    message,
    place,
    cosmetic: false,
  });
}

/** Where a stack has a guest's lines, it keeps only those, so that no fault points into the engine. */
function limitStackTraces(guests: readonly Guest[]): void {
  const files = new Set<string | null>(guests.map(({ file }) => file));
  Object.assign(Error, {
    prepareStackTrace(error: Error, sites: { getFileName(): string | null }[]) {
      const own = sites.filter((site) => files.has(site.getFileName()));
      return [error, ...own.length > 0 ? own : sites].join("\n    at ");
    },
  });
}
