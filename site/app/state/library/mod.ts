/**
 * The library: the plugins that the player has kept, each with its manifest, so that listing them
 * runs no code, and with its history, so that replacing or removing one loses nothing.
 * @module
 */
import { signal } from "@preact/signals";
import type { GuestPlugin } from "../../../../core/guest.ts";
import type { PluginVersion as Version, PluginVersions } from "../../../formats/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { t } from "../../../languages/mod.ts";
import type { NoticeSink } from "../notices.ts";
import {
  askToPersist,
  explain,
  pageDatabase,
  readCurrent,
  saveVersion,
  type Transaction,
} from "../storage/mod.ts";
import { mergePlugins, PLUGINS, readHistory, sameCode } from "./queries.ts";

export { forKeeping } from "./file-names.ts";
export { PLUGIN_OUTLINE } from "./queries.ts";

export type { Version };

/** The share of the database's timeout that the start waits. Plugins that come later are listed. */
const START_SHARE = 0.3;

const CAUSES = { load: "plugins-unloaded", save: "plugins-unsaved" };

export interface Library {
  /** In order of name. */
  list(): readonly GuestPlugin[];
  /** Whether storage has answered, so that the list is whole. */
  isLoaded(): boolean;
  /** Lists them at once, then saves them. If that fails it says so, and they last for this page. */
  keep(plugins: readonly GuestPlugin[]): Promise<void>;
  /** Tries again to save what storage has refused, and says whether all is now saved. */
  flush(): Promise<boolean>;
  /** Moves a plugin into its history. */
  remove(name: string): Promise<void>;
  /** The versions of a plugin other than the one in use, newest first. `keep` brings one back. */
  history(name: string): Promise<Version[]>;
  /** For a backup. With a `problem`, storage could not be read, and this is what the page holds. */
  readAll(): Promise<PluginVersions & { readonly problem?: string }>;
  /**
   * Adds all of a backup's plugins, or rejects and adds none. Gives the names that clashed.
   * `alongside` shares the transaction, and so its fate.
   */
  merge(
    plugins: PluginVersions,
    alongside?: (within: Transaction) => Promise<void>,
  ): Promise<string[]>;
}

interface Change {
  readonly name: string;
  /** None for a removal. */
  readonly version?: Version;
  readonly displaced?: Version;
}

/** It never rejects. Without storage it works in memory, and a notice says what is not saved. */
export async function openLibrary(
  notices: NoticeSink,
  { transact, enqueue, timeoutMs } = pageDatabase,
): Promise<Library> {
  const warn = (text: string, cause?: string) => notices.show({ kind: "problem", text, cause });
  let inUse = new Map<string, Version>();
  /** Oldest first. Each save tries all of them again. */
  const unsaved: Change[] = [];

  let loaded = false;
  const listed = signal<readonly GuestPlugin[]>([]);
  function publish(): void {
    const [before, after] = [listed.peek(), kept().map(({ plugin }) => plugin)];
    const isSame = before.length === after.length && before.every((each, at) => each === after[at]);
    if (!isSame) listed.value = after;
  }

  function show({ name, version }: Change): void {
    if (version) inUse.set(name, version);
    else inUse.delete(name);
    publish();
  }

  async function load(): Promise<void> {
    const { versions, damaged } = await transact((within) => readCurrent(within, PLUGINS));
    // A plugin that has not changed stays the same object, so that nothing restarts for it.
    inUse = new Map(versions.map((stored) => {
      const known = inUse.get(stored.plugin.name);
      return [stored.plugin.name, known && sameCode(known, stored) ? known : stored];
    }));
    loaded = true;
    unsaved.forEach(show);
    publish();
    notices.clear(CAUSES.load);
    if (!damaged.length) return;
    const things = quote(damaged.map((name) => titleOf({ name })));
    warn(t("Something damaged was found in {things}, and has been set aside.", { things }));
  }

  async function save(): Promise<void> {
    const batch = [...unsaved];
    if (!batch.length) return;
    try {
      await transact(async (transaction) => {
        for (const { name, version } of batch) {
          await saveVersion(transaction, PLUGINS, name, version);
        }
      });
      unsaved.splice(0, batch.length);
      notices.clear(CAUSES.save);
      // Storage is answering again, so what it held at the start can be had too.
      if (!loaded) await load().catch(() => {});
    } catch (error) {
      const names = quote(batch.map(({ name, version }) => titleOf(version?.plugin ?? { name })));
      warn(
        t("Could not save {names}. {reason} The change lasts until you close the app.", {
          names,
          reason: explain(error),
        }),
        CAUSES.save,
      );
    }
  }

  function change(changes: readonly Change[]): Promise<void> {
    for (const each of changes) {
      unsaved.push({ ...each, displaced: inUse.get(each.name) });
      show(each);
    }
    return enqueue(save);
  }

  /** Stored history, and what only this page knows of, each version once. */
  function withUnsaved(stored: readonly Version[]): Version[] {
    const earlier = [...stored];
    for (const { displaced } of unsaved) {
      if (displaced && !earlier.some((other) => sameCode(other, displaced))) {
        earlier.push(displaced);
      }
    }
    return earlier.filter((version) => {
      const current = inUse.get(version.plugin.name);
      return !current || !sameCode(current, version);
    });
  }

  const kept = () => [...inUse].sort(([a], [b]) => a < b ? -1 : 1).map(([, version]) => version);

  const loading = enqueue(load).catch((error) => {
    // That storage is denied is worth saying only when there is something to keep.
    if (!["TimeoutError", "VersionError"].includes(error?.name)) return;
    warn(t("Could not load your plugins. {reason}", { reason: explain(error) }), CAUSES.load);
  });
  await atMost(timeoutMs * START_SHARE, loading);
  // Another tab may have kept something meanwhile. If storage fails, this page's list stands.
  addEventListener("focus", () => enqueue(() => load().then(save)).catch(() => {}));

  return {
    list: () => listed.value,
    isLoaded: () => loaded,
    keep(plugins) {
      askToPersist();
      const keptAt = Date.now();
      return change(
        plugins.map((plugin) => ({ name: plugin.name, version: toVersion(plugin, keptAt) })),
      );
    },
    flush: () => enqueue(save).then(() => unsaved.length === 0),
    remove: (name) => change([{ name }]),
    history: (name) =>
      enqueue(async () => {
        const stored = await transact((within) => readHistory(within, name)).catch(() => []);
        return withUnsaved(stored).filter(({ plugin }) => plugin.name === name)
          .reverse().sort((a, b) => b.keptAt - a.keptAt);
      }),
    readAll: () =>
      enqueue(async () => {
        try {
          await load();
          return { kept: kept(), earlier: withUnsaved(await transact(readHistory)) };
        } catch (error) {
          return { kept: kept(), earlier: withUnsaved([]), problem: explain(error) };
        }
      }),
    merge: (plugins, alongside) =>
      enqueue(async () => {
        await save();
        const clashes = await transact(async (within) => {
          await alongside?.(within);
          return mergePlugins(within, plugins);
        }).catch((cause) => {
          throw new Error(
            t("The plugins could not be saved. {reason}", { reason: explain(cause) }),
            { cause },
          );
        });
        askToPersist();
        // The merge is saved, so a failure to read it back must not be taken for its own.
        await load().catch(() => warn(t("Reload to see the restored plugins."), CAUSES.load));
        return clashes;
      }),
  };
}

/** A manifest's `players` is a function, which cannot be stored. A run's plan gives the count. */
function toVersion(plugin: GuestPlugin, keptAt: number): Version {
  return { plugin: JSON.parse(JSON.stringify(plugin)), keptAt };
}

function atMost(ms: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    work.finally(() => clearTimeout(timer)).then(resolve);
  });
}

function quote(names: readonly string[]): string {
  const [first, ...others] = new Set(names);
  return others.length
    ? t("“{first}” and {count} more", { first, count: others.length })
    : `“${first}”`;
}
