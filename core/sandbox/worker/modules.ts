/** What `import` finds: the firmware's doors and the run's own guests, and nothing else. */
import { describeUnknown, suggest } from "../../suggest.ts";
import { type Firmware, LOADING, moduleName } from "../protocol.ts";
import { type Guest, stemOf } from "../sandbox.ts";
import { adviseOn, compile, type Compiled } from "./compile.ts";
import type { Fuse } from "./fuse.ts";

/** A module that each guest imports last, so that it is evaluated just before the guest itself. */
const HERALD = "herald-of-";
/** Starts the name of a module with which the worker imports another. */
export const ENTRY = "dino/entry-to-";

export interface Modules {
  guests: readonly Guest[];
  /** Goes before each guest's name. A new one makes QuickJS evaluate the guests afresh. */
  edition: string;
  /** Whether the worker has asked for a module. At any other time, an import is a dynamic one. */
  linking: boolean;
  /** The guests that each guest imports directly. */
  readonly imports: [importer: number, imported: number][];
  resolve(importer: string, specifier: string): string;
  read(name: string): string;
  /** Puts an error of QuickJS's in plainer words, where it can. */
  explain(message: string, place: string): [message: string, place: string];
}

export function createModules({ modules, doors, kernel }: Firmware, fuse: Fuse): Modules {
  const indexOf = (name: string) => Number(/^(?:\d+\/)?guest-(\d+)(:|$)/.exec(name)?.[1] ?? -1);
  const compilations: Compiled[] = [];
  let lastRead = -1;

  function placeOf(guest: number, text: string): string {
    const lines = loader.guests[guest]?.source.split("\n") ?? [];
    const line = lines.findIndex((line) => line.includes(text)) + 1;
    return line ? `${moduleName(guest)}:${line}` : "";
  }

  function refuse(guest: number, message: string, place: string): never {
    fuse.enter(guest, LOADING, 0);
    fuse.blow(message, place);
    throw new Error(message);
  }

  function resolveForGuest(guest: number, specifier: string): string {
    if (specifier === HERALD + guest) return `${specifier}/${loader.edition}`;
    if (Object.hasOwn(doors, specifier)) return doors[specifier];
    const siblings = loader.guests.map(({ file }) => `./${file}`);
    const exact = siblings.indexOf(specifier);
    const found = exact < 0 ? siblings.map(stemOf).indexOf(stemOf(specifier)) : exact;
    if (found >= 0) {
      loader.imports.push([guest, found]);
      return loader.edition + moduleName(found);
    }
    const builtIn = `dino/${stemOf(specifier).split("/").pop()}`;
    const others = siblings.filter((_, index) => index !== guest);
    const meant = suggest(specifier, [...others, ...Object.keys(doors)]) ??
      (Object.hasOwn(doors, builtIn) && builtIn);
    const advice = meant
      ? `Did you mean "${meant}"?`
      : 'A plugin can import only "dino", "dino/<name>" and the files that are shared with it.';
    refuse(guest, `There is no module "${specifier}". ${advice}`, placeOf(guest, specifier));
  }

  function readGuest(guest: number): string {
    fuse.enter(lastRead = guest, LOADING, 0);
    const compiled = compilations[guest] ??= compile(loader.guests[guest].source);
    fuse.progress();
    if ("code" in compiled) return `${compiled.code}\n;import "${HERALD}${guest}";`;
    refuse(guest, compiled.message, compiled.line ? `${moduleName(guest)}:${compiled.line}` : "");
  }

  const loader: Modules = {
    guests: [],
    edition: "",
    linking: false,
    imports: [],

    resolve(importer, specifier) {
      if (!loader.linking) {
        fuse.blow("It called import(). Put each import at the top of the file.");
        throw new Error("There is no import().");
      }
      const trusted = Object.hasOwn(modules, importer) || importer.startsWith(HERALD) ||
        importer.startsWith(ENTRY);
      if (trusted) return specifier.replace("./", "dino/");
      return resolveForGuest(indexOf(importer), specifier);
    },

    read(name) {
      if (indexOf(name) >= 0) return readGuest(indexOf(name));
      if (name.startsWith(HERALD)) {
        const guest = parseInt(name.slice(HERALD.length));
        const stem = JSON.stringify(stemOf(loader.guests[guest].file));
        return `import { loading } from "${kernel}"; loading(${guest}, ${stem});`;
      }
      // Each is compiled once, which is the engine's work even when a guest's import sets it off.
      fuse.progress();
      const door = Object.keys(doors).find((specifier) => doors[specifier] === name);
      if (!door) return modules[name];
      return `${modules[name]};import * as ownExports from "${name}";` +
        `import { installed } from "${kernel}"; installed("${door}", ownExports);`;
    },

    explain(message, place) {
      const [, missing, from] = /find export '(.+)' in module '(.+)'/.exec(message) ?? [];
      if (!missing) {
        const source = loader.guests[indexOf(place)]?.source ?? "";
        return [adviseOn(source, Number(place.split(":")[1])) ?? message, place];
      }
      const importer = loader.guests.findIndex(({ source }, guest) =>
        guest !== indexOf(from) && source.includes(missing)
      );
      const guest = importer < 0 ? lastRead : importer;
      const list = /export\s*\{([^}]*)\}/.exec(modules[from] ?? "")?.[1];
      const known = list?.match(/\w+(?=,|$)/g) ?? [];
      return [describeUnknown("export", missing, known), placeOf(guest, missing)];
    },
  };
  return loader;
}
