/** From a mix to its picture. */
import { createSkinCache, isPartOfSkin, skinsOf } from "../../core/assets/mod.ts";
import {
  createFrame,
  type Frame,
  type Layer,
  LAYERS,
  plainView,
  type Raster,
} from "../../core/frame/mod.ts";
import { isGuest } from "../../core/guest.ts";
import { type InputChange, NO_INPUT, type Size } from "../../core/kernel/mod.ts";
import type { Plugin } from "../../core/mod.ts";
import type { SandboxWatchers } from "../../core/sandbox/mod.ts";
import { planRun } from "../../core/setup.ts";
import {
  createCatalogue,
  launch,
  type Mix,
  type MixSetup,
  requirementsOf,
  resolveMix,
  type RunSetup,
  type SandboxSource,
  usualPlugins,
  withoutBuiltInSkins,
} from "../session/mod.ts";
import { drawBadge, iconRows, initialsRows } from "./badge.ts";
import { findBaseline, keepBaseline } from "./baseline-cache.ts";
import { type Baseline, readBaseline } from "./baseline.ts";
import { type Choice, choose } from "./choose.ts";
import { centredOn } from "./crop.ts";
import { paint } from "./paint.ts";
import { type Moment, play } from "./play.ts";

/** Each picture is of one course, so that what differs from the plain game is the mods' doing. */
export const SEED = 3;
const START_TICKS = 36;
const FIELD_LAYERS = LAYERS.filter((layer) => layer !== "hud");

export interface PictureOptions extends SandboxWatchers {
  readonly size: Size;
  /** A run that takes longer than this gets its picture from what was played by then. */
  readonly maxPlayingMs?: number;
  /** Only a mix with guests needs it. */
  readonly openSandbox?: SandboxSource;
  /** Awaited after each few milliseconds of work. It may throw, to abandon the picture. */
  pause?(): Promise<void>;
}

interface Watched<Seen> {
  readonly seen: Seen;
  readonly end: "played" | "over" | "out of time";
  /** What each frame brought, in order. */
  readonly assets: readonly Frame["assets"][];
  readonly recording: readonly InputChange[];
}

/** The picture has the mix's skin, or else the last one that its mods bring. */
export async function drawPicture(mix: Mix, options: PictureOptions): Promise<Raster> {
  const { size, maxPlayingMs = Infinity, onFault } = options;
  const { openSandbox = refuseGuests, pause = () => Promise.resolve() } = options;
  const mods = await Promise.all((mix.mods ?? []).map(createCatalogue(mix.guests).load));
  const modSkin = skinsOf(mods).at(-1)?.name;
  const skin = mix.skin || modSkin;
  const setup = { ...await resolveMix({ ...mix, skin }), seed: SEED };
  const plain = withoutMods(setup, mix);
  const isModded = plain.plugins.length < setup.plugins.length;
  const usualActions = isModded ? Object.keys(planRun(plain).actions) : undefined;

  /** Plays a run, and gives `read` its moments. */
  async function watch<Seen>(
    played: RunSetup,
    read: (moments: AsyncIterable<Moment>) => Promise<Seen>,
    recording?: readonly InputChange[],
  ): Promise<Watched<Seen>> {
    const run = await launch(withoutBuiltInSkins(played), openSandbox, { onFault });
    const endMs = performance.now() + maxPlayingMs;
    const assets: Frame["assets"][] = [];
    let end: Watched<Seen>["end"] = "played";
    async function* moments(): AsyncGenerator<Moment> {
      const view = plainView(size.w, size.h);
      const onOver = () => void (end = "over");
      const how = { view, game: setup.game, usualActions, recording, onOver, pause };
      for await (const moment of play(run, how)) {
        assets.push(moment.frame.assets);
        yield moment;
        if (performance.now() > endMs) return void (end = "out of time");
      }
    }
    try {
      const seen = await read(moments());
      return { seen, end, assets, recording: run.recording() };
    } finally {
      run.close();
    }
  }

  async function playPlain(): Promise<Baseline> {
    const { seen, end, recording } = await watch(plain, readBaseline);
    const baseline = { ...seen, recording };
    if (end !== "out of time") keepBaseline(plain, size, baseline);
    return baseline;
  }

  /** The bot is slow in the sandbox, and most mods can be survived with the plain game's presses. */
  async function playModded(baseline?: Baseline): Promise<Watched<Choice>> {
    const read = (moments: AsyncIterable<Moment>) => choose(moments, baseline);
    if (baseline && setup.plugins.some(isGuest)) {
      const replayed = await watch(setup, read, baseline.recording);
      if (replayed.end !== "over") return replayed;
    }
    return watch(setup, read);
  }

  const baseline = isModded ? findBaseline(plain, size) ?? await playPlain() : undefined;
  const { seen: { frame, box, subject, unseen }, assets } = await playModded(baseline);
  const resources = await resourcesFor(setup.plugins, skin);
  for (const sent of assets) resources.learn(sent);
  const camera = centredOn(box, box.h, size.w / size.h, frame.camera);
  const layers = box === frame.camera && subject !== "scenery" ? LAYERS : FIELD_LAYERS;
  const raster = await paint({ ...frame, camera }, resources, { size, layers, pause });

  const looksPlain = !modSkin && (subject === "start" || subject === "game");
  const lastMod = mods.at(-1);
  if (unseen) drawBadge(raster, iconRows(unseen));
  else if (!mix.skin && skinsOf(mods).length > 1) drawBadge(raster, iconRows("skins"));
  else if (lastMod && looksPlain) drawBadge(raster, initialsRows(lastMod.name));
  return raster;
}

/** A game that no catalogue has, such as a template, a moment after it starts. */
export async function drawStart(game: Plugin, size: Size): Promise<Raster> {
  const run = await launch({ plugins: [game], seed: SEED }, refuseGuests);
  for (let tick = 0; tick < START_TICKS; tick++) run.step(NO_INPUT);
  const view = plainView(size.w, size.h);
  const frame = await new Promise<Frame>((deliver) => run.draw(view, createFrame(), deliver));
  run.close();
  return paintFrame(frame, [game], size);
}

/** Paints the only frame that a run has drawn. */
export async function paintFrame(
  frame: Frame,
  plugins: readonly Plugin[],
  size: Size,
  layers: readonly Layer[] = FIELD_LAYERS,
): Promise<Raster> {
  const resources = await resourcesFor(plugins);
  resources.learn(frame.assets);
  return paint(frame, resources, { size, layers, pause: () => Promise.resolve() });
}

/**
 * One of the game's usual plugins counts as a mod if the mix lists it as one. A skin's plugin
 * counts as one only where the skin is the subject, or it would crowd out the real mods.
 */
function withoutMods(setup: MixSetup & RunSetup, { game, mods = [], guests = [] }: Mix): RunSetup {
  const usual = usualPlugins(createCatalogue(guests), game).filter((name) => !mods.includes(name));
  const bringsSkin = skinsOf(setup.plugins.filter(({ name }) => mods.includes(name))).length > 0;
  const isPlain = (plugin: Plugin) =>
    usual.includes(plugin.name) ||
    isPartOfSkin(plugin, setup.plugins) && mods.length > 0 && !mods.includes(plugin.name) &&
      !bringsSkin;
  const kept = [setup.game, ...setup.plugins.filter(isPlain)]
    .flatMap((plugin) => [plugin, ...requirementsOf(plugin)]).map(({ name }) => name);
  const left = setup.plugins.filter(({ name }) => !kept.includes(name));
  return {
    ...setup,
    plugins: setup.plugins.filter((plugin) => !left.includes(plugin)),
    library: [...setup.library, ...left.filter(isGuest).map(({ guest }) => guest)],
  };
}

async function resourcesFor(plugins: readonly Plugin[], skin = "") {
  const skins = skinsOf(plugins);
  const skinCache = createSkinCache({
    findSkin: (name) => Promise.resolve(skins.findLast((each) => each.name === name)),
  });
  // A skin that cannot be used leaves the usual one on, here as in play.
  await skinCache.select(skin).catch(() => {});
  return skinCache.resources();
}

function refuseGuests(): never {
  throw new Error("Cannot draw a picture of a guest without the sandbox.");
}
