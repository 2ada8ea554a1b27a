/** Lists, changes and keeps mixes. Reading any of it subscribes to its changes. */
import { batch, computed, effect, signal } from "@preact/signals";
import type { GuestPlugin } from "../../../../core/guest.ts";
import {
  createCatalogue,
  identityOf,
  type Mix,
  QUEST_MIX,
  withImports,
} from "../../../session/mod.ts";
import { forKeeping, type Library } from "../library/mod.ts";
import type { SettingsStore } from "../settings.ts";
import { askToPersist, type LocalStore, newId } from "../storage/mod.ts";
import { differOnlyInMode, plainIdOf, QUEST_ID, type SavedMix } from "./saved-mix.ts";
import { OWN_MIXES, type OwnRecord, RECENT_MIXES } from "./stored.ts";

/** The oldest recent mixes go, past either of these. The latest always stays. */
const MAX_RECENT = { mixes: 12, characters: 500_000 };

type Details = Pick<SavedMix, "name" | "origin">;

export interface Mixes {
  /** The plain ones, then the player's own, then the recent ones. Within those, the latest first. */
  list(): readonly SavedMix[];
  get(id: string): SavedMix | undefined;
  /** One that is the same choice as this, if there is one. */
  find(mix: Mix): SavedMix | undefined;
  /**
   * Gives the mix that holds the change. For a plain or a recent one, that is one of the player's
   * own. One that has no name and has become plain again gives way to the plain one.
   */
  change(id: string, mix: Mix): SavedMix;
  /** An empty name goes back to the one that says what it holds. */
  rename(id: string, name: string): void;
  /**
   * Stores all of a mix, and puts its guests in the library. It takes the place of the one that has
   * the origin `replaces`, and its guests take the place of that one's in each other mix.
   */
  keep(mix: Mix, details?: Details & { readonly replaces?: string }): SavedMix;
  /** Puts `newer` in the library, and in the place of the `replaced` guests in each own mix. */
  replaceGuests(replaced: readonly GuestPlugin[], newer: readonly GuestPlugin[]): void;
  /** Whether storage has taken a kept mix and its guests, so that they will outlast the page. */
  isStored(id: string): Promise<boolean>;
  /** Keeps what has been received and played in reach. */
  remember(mix: Mix, details?: Details): SavedMix;
  /** Moves it to the front of its part of the list. */
  touch(id: string): void;
  /** Gives a way to undo that. Its records and its guests stay. */
  remove(id: string): () => void;
  /** Fetches the earlier versions of guests that mixes name. It never rejects. */
  loadGuests(): Promise<void>;
}

export function openMixes(store: LocalStore, settings: SettingsStore, library: Library): Mixes {
  /** By identity. A mix goes on naming a version after the library has replaced or removed it. */
  const versions = signal<ReadonlyMap<string, GuestPlugin>>(new Map());
  function learn(guests: readonly GuestPlugin[]): void {
    const pairs = guests.map((guest) => [identityOf(guest), guest] as const);
    versions.value = new Map([...versions.peek(), ...pairs]);
  }
  effect(() => learn(library.list()));

  const plain = computed((): SavedMix[] => {
    const kept = library.list();
    const builtIn = Object.keys(createCatalogue().games).map((game): Mix => ({ game }));
    const guests = kept.filter(({ field }) => field)
      .map((game): Mix => ({ game: game.name, guests: withImports([game], kept) }));
    const modes = settings.get("presets");
    const games = [...builtIn, ...guests].map((mix) => ({ id: plainIdOf(mix), mix }));
    return [...games, { id: QUEST_ID, mix: QUEST_MIX }].map(({ id, mix }) => (
      { id, kind: "plain", mix: { ...mix, mode: modes[modeKeyOf({ id, mix })] } }
    ));
  });

  const own = computed(() =>
    latestFirst(store.readAll(OWN_MIXES)).map(([id, record]): SavedMix => {
      const { name, origin, at: _, guests: named, ...rest } = record;
      const guests = named.flatMap(({ identity, file }) => {
        const found = versions.value.get(identity);
        return found ? [inFile(found, file)] : [];
      });
      const missing = named.filter(({ identity }) => !versions.value.has(identity));
      const mix = { ...rest, guests };
      return { id, kind: "own", mix, name, origin, missing: missing.map(({ name }) => name) };
    })
  );

  const recent = computed(() =>
    latestFirst(store.readAll(RECENT_MIXES)).map(([id, record]): SavedMix => {
      const { name, origin, at: _, ...mix } = record;
      return { id, kind: "recent", mix, name, origin };
    })
  );

  const list = computed(() => [...plain.value, ...own.value, ...recent.value]);
  const get = (id: string) => list.value.find((saved) => saved.id === id);

  function find(mix: Mix): SavedMix | undefined {
    return list.value.find((saved) =>
      differOnlyInMode(saved.mix, mix) && (saved.kind === "plain" || saved.mix.mode === mix.mode)
    );
  }

  function mustGet(id: string): SavedMix {
    const saved = get(id);
    if (!saved) throw new Error(`There is no mix with the id "${id}".`);
    return saved;
  }

  function setPlainMode(saved: SavedMix, mode?: string): SavedMix {
    const key = modeKeyOf(saved);
    const { [key]: _replaced, ...others } = settings.get("presets");
    settings.set({ presets: mode === undefined ? others : { ...others, [key]: mode } });
    return mustGet(saved.id);
  }

  function addToLibrary(guests: readonly GuestPlugin[]): void {
    const kept = library.list().map(identityOf);
    const added = forKeeping(guests).filter((guest) => !kept.includes(identityOf(guest)));
    if (added.length) library.keep(added);
  }

  function writeOwn(id: string, mix: Mix, details: Details): SavedMix {
    const { guests = [] } = mix;
    const record = { ...fieldsOf(mix), ...details, at: Date.now(), guests: guests.map(nameOf) };
    if (guests.some((guest) => !versions.peek().has(identityOf(guest)))) addToLibrary(guests);
    batch(() => {
      store.write(RECENT_MIXES, undefined, id);
      store.write(OWN_MIXES, record, id);
    });
    askToPersist();
    return mustGet(id);
  }

  /** Puts newer versions in place of the `replaced` guests, in each mix that has those. */
  function upgrade(replaced: readonly GuestPlugin[], newer: readonly GuestPlugin[]): void {
    const identities = replaced.map(identityOf);
    for (const { id, mix, name, origin } of own.peek().toReversed()) {
      const { guests: old = [] } = mix;
      const guests = old.map((guest) =>
        identities.includes(identityOf(guest)) && newer.find((it) => it.name === guest.name) ||
        guest
      );
      if (guests.every((guest, index) => guest === old[index])) continue;
      writeOwn(id, { ...mix, guests: withImports(guests, newer) }, { name, origin });
    }
  }

  return {
    list: () => list.value,
    get,
    find,
    change(id, mix) {
      const { kind, name, origin } = mustGet(id);
      const same = find(mix);
      if (kind === "plain" && same) {
        return same.kind === "plain" ? setPlainMode(same, mix.mode) : same;
      }
      if (same?.kind === "plain" && !name) {
        store.write(OWN_MIXES, undefined, id);
        return setPlainMode(same, mix.mode);
      }
      return writeOwn(kind === "plain" ? newId() : id, mix, { name, origin });
    },
    rename(id, name) {
      const { kind, mix, origin } = mustGet(id);
      if (kind !== "plain") writeOwn(id, mix, { name: name.trim() || undefined, origin });
    },
    keep(mix, { replaces, ...details } = {}) {
      const old = replaces === undefined
        ? undefined
        : own.value.find(({ origin }) => origin === replaces);
      if (old) upgrade(old.mix.guests ?? [], mix.guests ?? []);
      addToLibrary(mix.guests ?? []);
      const same = find(mix);
      return same?.kind === "plain" && !old
        ? setPlainMode(same, mix.mode)
        : writeOwn(old?.id ?? same?.id ?? newId(), mix, {
          name: old?.name ?? same?.name ?? details.name,
          origin: details.origin ?? same?.origin,
        });
    },
    replaceGuests(replaced, newer) {
      upgrade(replaced, newer);
      addToLibrary(newer);
    },
    async isStored(id) {
      const hasGuests = !!get(id)?.mix.guests?.length;
      return store.isSaved(OWN_MIXES, id) && (!hasGuests || await library.flush());
    },
    remember(mix, details = {}) {
      const same = find(mix);
      if (same?.kind === "plain") return setPlainMode(same, mix.mode);
      if (same) return same;
      const id = newId();
      const guests = [...mix.guests ?? []];
      store.write(RECENT_MIXES, { ...fieldsOf(mix), ...details, at: Date.now(), guests }, id);
      let characters = 0;
      for (const [rank, [other]] of latestFirst(store.readAll(RECENT_MIXES)).entries()) {
        characters += store.size(RECENT_MIXES, other);
        const isOver = rank >= MAX_RECENT.mixes || characters > MAX_RECENT.characters;
        if (isOver && other !== id) store.write(RECENT_MIXES, undefined, other);
      }
      return mustGet(id);
    },
    touch(id) {
      const [mine, received] = [store.read(OWN_MIXES, id), store.read(RECENT_MIXES, id)];
      if (mine) store.write(OWN_MIXES, { ...mine, at: Date.now() }, id);
      if (received) store.write(RECENT_MIXES, { ...received, at: Date.now() }, id);
    },
    remove(id) {
      const [mine, received] = [store.read(OWN_MIXES, id), store.read(RECENT_MIXES, id)];
      store.write(OWN_MIXES, undefined, id);
      store.write(RECENT_MIXES, undefined, id);
      return () => {
        store.write(OWN_MIXES, mine, id);
        store.write(RECENT_MIXES, received, id);
      };
    },
    async loadGuests() {
      const names = new Set(own.peek().flatMap(({ missing = [] }) => missing));
      const histories = await Promise.all([...names].map(library.history));
      learn(histories.flat().map(({ plugin }) => plugin));
    },
  };
}

/** Where the settings keep a plain mix's mode. Dino Quest's is not the plain runner's. */
function modeKeyOf({ id, mix }: Pick<SavedMix, "id" | "mix">): string {
  return id === QUEST_ID ? id : mix.game;
}

function latestFirst<Record extends { at: number }>(
  records: Map<string, Record>,
): [string, Record][] {
  return [...records].sort(([, a], [, b]) => b.at - a.at);
}

function nameOf(plugin: GuestPlugin): OwnRecord["guests"][number] {
  return { name: plugin.name, identity: identityOf(plugin), file: plugin.guest.file };
}

/** The library may hold a guest under another file name than the one that this mix's guests import. */
function inFile(plugin: GuestPlugin, file: string): GuestPlugin {
  return plugin.guest.file === file ? plugin : { ...plugin, guest: { ...plugin.guest, file } };
}

function fieldsOf({ game, mode, mods = [], without = [], tuning, skin, seed }: Mix) {
  return { game, mode, mods: [...mods], without: [...without], tuning, skin, seed };
}
