/** Tells data files from plugins, and gives each guest the ones that it imports. No code is run. */
import { type Guest, type SourceFile, stemOf } from "./guest.ts";
import { importsIn, tokenize } from "./tokens.ts";

/** With a `name`, one of these makes a plain object a plugin. */
const PLUGIN_KEYS = [
  ...["state", "init", "preUpdate", "update", "postUpdate", "draw"],
  ...["adds", "requires", "tuning", "actions"],
];
/** A plain object that is nothing but a name. */
const BARE_NAME = /^\{ name : "\S+ (, )?\}/;
const BARE_NAME_TOKENS = 6;
const DATA_START = /^(\[|"|(function|class|define(Map|Particles|Song|Sound|Sprite))$)/;

/** Twice what can be shared. Many guests that import one large file would otherwise fill memory. */
const MAX_COPIED_CHARACTERS = 8_000_000;
/** What each copy counts for besides its text, so that empty files reach the limit too. */
const FILE_OVERHEAD = 1000;

/** Whether a file has no default export, or one that is no plugin, such as a list of levels. */
export function isDataFile(source: string): boolean {
  const tokens = tokenize(source);
  const at = tokens.findIndex((token, at) =>
    token === "default" && (/^(export|as)$/.test(tokens[at - 1]) || /^[,}]$/.test(tokens[at + 1]))
  );
  if (at < 0) return true;
  if (tokens.includes("definePlugin")) return false;
  const exported = tokens[at - 1] === "export" ? startOfValue(tokens, at + 1) : "default";
  if (DATA_START.test(exported)) return true;
  // It may pass on another file's plugin, or have that file make one.
  const isBorrowed = exported !== "{" &&
    importsIn(tokens).some(({ clause }) => clause.includes(exported));
  const isPlainObject = tokens.includes("name") && PLUGIN_KEYS.some((key) => tokens.includes(key));
  const isBareName = BARE_NAME.test(tokens.slice(at + 1, at + 1 + BARE_NAME_TOKENS).join(" "));
  return !isBorrowed && !isPlainObject && !isBareName;
}

/** The token at `at`, or if that is a variable, the first token of what it was given. */
function startOfValue(tokens: readonly string[], at: number): string {
  const declared = tokens.findIndex((token, each) =>
    token === tokens[at] && /^(const|let|var)$/.test(tokens[each - 1])
  );
  return tokens[declared < 0 ? at : tokens.indexOf("=", declared) + 1] ?? "";
}

/** The file that `specifier` names. Its extension may be left out, or be another script's. */
export function findImported<File extends SourceFile>(
  specifier: string,
  files: readonly File[],
): File | undefined {
  return files.find(({ file }) => `./${file}` === specifier) ??
    files.find(({ file }) => stemOf(`./${file}`) === stemOf(specifier));
}

/** The guest with just the data files that it imports, directly or not: its own, or else `beside`'s. */
export function withDataFiles(guest: Guest, beside: readonly SourceFile[] = []): Guest {
  const { files: own = [], ...main } = guest;
  const reached = new Set<SourceFile>([main]);
  const unread = new Set([...own, ...beside].map(({ file }) => stemOf(`./${file}`)));
  for (const { source } of reached) {
    for (const { specifier } of importsIn(tokenize(source))) {
      if (!unread.delete(stemOf(specifier))) continue;
      const found = findImported(specifier, [main, ...own]) ?? findImported(specifier, beside);
      if (found) reached.add(found);
    }
  }
  const files = [...reached].slice(1).map(({ file, source }) => ({ file, source }));
  if (files.length) return { ...main, files };
  return own.length ? main : guest;
}

/**
 * Moves each data file among some loose files into the guests that import it. One that nothing
 * imports stays in the list, so that the sandbox can say why it is no plugin. Throws a
 * `RangeError` if the copies are too large.
 */
export function groupFiles(loose: readonly Guest[], beside: readonly Guest[] = []): Guest[] {
  if (!loose.some(({ source }) => source.includes("./"))) return [...loose];
  const data = [...loose, ...beside].filter(({ source }) => isDataFile(source));
  if (!data.length) return [...loose];
  let copied = 0;
  const grouped = loose.map((each) => {
    const guest = data.includes(each) ? each : withDataFiles(each, data);
    for (const { source } of guest.files ?? []) copied += source.length + FILE_OVERHEAD;
    if (copied > MAX_COPIED_CHARACTERS) {
      throw new RangeError(
        `Each plugin has its own copy of its data files, and together these are over ${MAX_COPIED_CHARACTERS} characters.`,
      );
    }
    return guest;
  });
  const taken = grouped.flatMap(({ files = [] }) => files);
  return grouped.filter((each) =>
    !data.includes(each) ||
    !taken.some(({ file, source }) => file === each.file && source === each.source)
  );
}

/** A file as a run evaluates it. Each guest has a copy of its own of each of its data files. */
export interface GuestModule extends SourceFile {
  /** The index of the guest that it is, or that it belongs to. */
  readonly owner: number;
}

/** The guests, each at its own index, and then their data files. */
export function listModules(guests: readonly Guest[]): GuestModule[] {
  return [
    ...guests.map(({ file, source }, owner) => ({ file, source, owner })),
    ...guests.flatMap(({ files = [] }, owner) => files.map((each) => ({ ...each, owner }))),
  ];
}

/** What a module can import: its guest's data files first, and then any guest. */
export function visibleTo({ owner }: GuestModule, modules: readonly GuestModule[]): GuestModule[] {
  const guests = modules.filter((each, index) => each.owner === index);
  return [...modules.slice(guests.length).filter((each) => each.owner === owner), ...guests];
}
