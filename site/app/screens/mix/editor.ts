/** Changes the mix on the screen, follows it when that makes another, and undoes changes. */
import { batch, signal } from "@preact/signals";
import type { Plugin } from "../../../../core/mod.ts";
import { t } from "../../../languages/mod.ts";
import { choosableGuests, createCatalogue, type Mix, type MixSetup } from "../../../session/mod.ts";
import type { SavedMix } from "../../state/mixes/mod.ts";
import { type App, messageOf } from "../../state/mod.ts";

export interface Editor {
  /** Nothing, once it has been deleted. */
  saved(): SavedMix | undefined;
  /** Each plugin that can be chosen. Of two with one name, it has the one that this mix plays. */
  plugins(setup: MixSetup): Plugin[];
  /** Says whether it was saved. A change that could not be played is not, and a notice says why. */
  change(edit: (mix: Mix) => Mix): Promise<boolean>;
  canUndo(): boolean;
  undo(): void;
  close(): void;
}

/** What each part of the screen is given. */
export interface PartProps {
  app: App;
  editor: Editor;
  saved: SavedMix;
  setup: MixSetup;
}

/** The cause of each notice about a change, so that the next one replaces it. */
export const CHANGE_NOTICE = "mix-change";

export async function createEditor(app: App, firstId: string): Promise<Editor> {
  const { names, load } = createCatalogue();
  const builtIn = await Promise.all(names.map(load));
  const state = signal<{ id: string; earlier: readonly Mix[] }>({ id: firstId, earlier: [] });
  const saved = () => app.mixes.get(state.value.id);
  /** Changes wait their turn, so that each builds on the one before. */
  let queue = Promise.resolve(true);

  function save(before: SavedMix, mix: Mix, earlier: readonly Mix[]): void {
    batch(() => {
      const { id, kind } = app.changeMix(before.id, mix);
      state.value = { id, earlier };
      app.notices.clear(CHANGE_NOTICE);
      if (kind !== "own" || before.kind === "own") return;
      const text = before.kind === "plain"
        ? t("Saved in Your mixes. The plain game stays as it was.")
        : t("Saved in Your mixes.");
      app.notices.show({ kind: "news", text, cause: CHANGE_NOTICE });
    });
  }

  async function apply(edit: (mix: Mix) => Mix): Promise<boolean> {
    const before = saved();
    if (!before) return false;
    try {
      const mix = edit(before.mix);
      await app.resolve(mix);
      save(before, mix, [...state.value.earlier, before.mix]);
      return true;
    } catch (error) {
      app.notices.show({ kind: "problem", text: messageOf(error), cause: CHANGE_NOTICE });
      // Drawing again puts back the control that was moved.
      state.value = { ...state.value };
      return false;
    }
  }

  return {
    saved,
    plugins({ plugins }) {
      const kept = choosableGuests(app.library.list(), names);
      const all = [...builtIn, ...kept, ...saved()?.mix.guests ?? [], ...plugins];
      return [...new Map(all.map((plugin) => [plugin.name, plugin])).values()];
    },
    change: (edit) => queue = queue.then(() => apply(edit)),
    canUndo: () => state.value.earlier.length > 0,
    undo() {
      const { earlier } = state.value;
      const [now, last] = [saved(), earlier.at(-1)];
      if (now && last) save(now, last, earlier.slice(0, -1));
    },
    close: () => app.notices.clear(CHANGE_NOTICE),
  };
}
