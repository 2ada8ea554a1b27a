/** What is on the stage, the ways to change that, and what the app reopens on. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { t } from "../../languages/mod.ts";
import {
  dropUnfitTuning,
  identityOf,
  type Mix,
  type MixSetup,
  QUEST_NAME,
  resolveMix,
} from "../../session/mod.ts";
import { LAST_PLAYED_KEY } from "../boot/mod.ts";
import type { Address } from "./address.ts";
import { type Mixes, plainIdOf, QUEST_ID, type SavedMix } from "./mixes/mod.ts";
import { dailyMode, FRONT_MIX, type Mode } from "./mode.ts";
import type { SettingsStore } from "./settings.ts";
import type { Kind, LocalStore } from "./storage/mod.ts";
import { until } from "./until.ts";

/** A mode, and the setup that its mix resolves to. */
export interface Playing {
  readonly mode: Mode;
  readonly setup: MixSetup;
}

export interface PlayState {
  /** What the play screen shows. */
  readonly playing: ReadonlySignal<Playing>;
  /** Whether the play screen is still starting its run, which with guests takes a moment. */
  readonly launching: Signal<boolean>;
  /**
   * Resolves once the mode is on the stage. If its mix cannot be played, this rejects and nothing
   * changes. A later call wins.
   */
  play(mode: Mode): Promise<void>;
  playMix(saved: SavedMix, kind?: "solo" | "race"): Promise<void>;
  /** Saves a change as `Mixes.change` does. If that mix is on the stage, the stage follows. */
  changeMix(id: string, mix: Mix): SavedMix;
  /** The setup that a mix has on this device, whose skin it takes unless it brings its own. */
  resolve(mix: Mix): Promise<MixSetup>;
  /** Stands in for a mix that cannot start just now. What the app reopens on does not change. */
  showFrontGame(): Promise<void>;
  /** The app will next open on the front game, as it must after a guest has crashed. */
  forgetLastPlayed(): void;
}

const LAST = v.union([
  v.object({ kind: v.picklist(["solo", "race"]), id: v.string() }),
  v.object({ kind: v.literal("daily") }),
]);

/** Nothing is stored for the front game's plain mix, which the first frame shows. */
export const LAST_PLAYED: Kind<v.InferOutput<typeof LAST>> = { key: LAST_PLAYED_KEY, schema: LAST };

interface Dependencies {
  readonly store: LocalStore;
  readonly settings: SettingsStore;
  readonly mixes: Mixes;
  readonly address: Address;
  report(error: unknown): void;
}

/** Starts on the last mix, or on the game that the address asks for. */
export async function openPlayState(
  { store, settings, mixes, address, report }: Dependencies,
): Promise<PlayState> {
  const frontId = plainIdOf(FRONT_MIX);
  const front = (): SavedMix =>
    mixes.get(frontId) ?? { id: frontId, kind: "plain", mix: FRONT_MIX };

  function modeOf(saved: SavedMix, kind: "solo" | "race" = "solo"): Mode {
    return { kind, saved, mix: { ...saved.mix, seed: saved.mix.seed ?? address.seed } };
  }

  function firstMode(): Mode {
    const last = store.read(LAST_PLAYED);
    const saved = last && "id" in last ? mixes.get(last.id) : undefined;
    const { game, seed } = address;
    if (last?.kind === "daily" && game === undefined && seed === undefined) return dailyMode();
    if (saved && saved.mix.game === (game ?? saved.mix.game)) {
      return modeOf(saved, last?.kind === "race" ? "race" : "solo");
    }
    const asked = mixes.list().find(({ mix }) => mix.game === game) ??
      (game === QUEST_NAME ? mixes.get(QUEST_ID) : undefined);
    return modeOf(asked ?? front());
  }

  async function resolve(mix: Mix): Promise<MixSetup> {
    return resolveMix({ ...await dropUnfitTuning(mix), skin: mix.skin ?? settings.get("skin") });
  }

  async function prepare(mode: Mode): Promise<Playing> {
    const [name] = "saved" in mode && mode.saved.missing || [];
    if (name) throw new Error(t("This mix needs {name}, which is not on this device.", { name }));
    return { mode, setup: await resolve(mode.mix) };
  }

  const launching = signal(false);
  const playing = signal(
    await prepare(firstMode()).catch((error) => {
      report(error);
      return prepare(modeOf(front()));
    }),
  );
  /** Ahead of the mode on the stage, while its plugins load. */
  let chosen = playing.peek().mode;

  async function show(mode: Mode): Promise<void> {
    chosen = mode;
    try {
      const next = await prepare(mode);
      if (mode === chosen) playing.value = next;
    } catch (error) {
      if (mode === chosen) chosen = playing.peek().mode;
      throw error;
    }
    await until(() => !launching.value);
  }

  async function play(mode: Mode): Promise<void> {
    const shown = show(mode);
    if (mode.kind === "daily") store.write(LAST_PLAYED, { kind: "daily" });
    if ("saved" in mode) {
      const { kind, saved: { id } } = mode;
      store.write(LAST_PLAYED, kind === "solo" && id === frontId ? undefined : { kind, id });
    }
    address.forgetGame();
    await shown;
  }

  // A mix can change under the stage, as when it is kept or updated. A skin may bring a plugin.
  computed(() =>
    JSON.stringify([
      settings.get("skin"),
      "saved" in playing.value.mode && revisionOf(mixes.get(playing.value.mode.saved.id)),
    ])
  ).subscribe(() =>
    queueMicrotask(() => {
      const mode = "saved" in chosen
        ? modeOf(mixes.get(chosen.saved.id) ?? front(), chosen.kind)
        : chosen;
      show(mode).catch(report);
    })
  );

  return {
    playing,
    launching,
    play,
    resolve,
    playMix(saved, kind) {
      mixes.touch(saved.id);
      return play(modeOf(saved, kind));
    },
    changeMix(id, mix) {
      const saved = mixes.change(id, mix);
      if ("saved" in chosen && chosen.saved.id === id) {
        play(modeOf(saved, chosen.kind)).catch(report);
      }
      return saved;
    },
    showFrontGame: () => show(modeOf(front())),
    forgetLastPlayed: () => store.write(LAST_PLAYED, undefined),
  };
}

/** Changes whenever the mix does. Sources are long, so guests go by their identities. */
function revisionOf(saved?: SavedMix): unknown {
  return saved && { ...saved, mix: { ...saved.mix, guests: saved.mix.guests?.map(identityOf) } };
}
