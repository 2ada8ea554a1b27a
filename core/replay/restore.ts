/** From a replay back to a run: its setup, and its inputs as that run takes them. */
import type { InputChange } from "../kernel/input.ts";
import type { Plugin } from "../plugin.ts";
import { startRun } from "../run.ts";
import type {
  GuestPlugin,
  Sandbox,
  SandboxedRun,
  SandboxSetup,
  SandboxWatchers,
} from "../sandbox/sandbox.ts";
import { isGuestError } from "../sandbox/sandbox.ts";
import type { Plan, Setup } from "../setup.ts";
import { ShareError, tooNew } from "../share/error.ts";
import { type HostedRun, hostLocally } from "../stage/hosted.ts";
import type { Replay } from "./replay.ts";
import { mergeTracks } from "./tracks.ts";

/** The built-in plugins, as the catalogue's module exports them. */
export interface Catalogue {
  readonly PLUGINS: Readonly<Record<string, unknown>>;
  loadPlugin(name: string): Promise<Plugin>;
}

export interface ReplayHost extends Catalogue {
  /** Called only for a replay that has guests. */
  sandbox(): Pick<Sandbox, "start"> | Promise<Pick<Sandbox, "start">>;
}

/** The replay's setup, with built-in plugins by name. Add cosmetic ones to it as you like. */
export function setupOf({ plugins, guests, seed, tuning }: Replay): SandboxSetup {
  const listed = plugins.map(({ name, file }) => guests.find((it) => it.file === file) ?? name);
  const builtIn = plugins.filter(({ file }) => !file);
  return {
    plugins: listed,
    library: guests.filter((guest) => !listed.includes(guest)),
    seed,
    tuning,
    revisions: Object.fromEntries(builtIn.map(({ name, revision }) => [name, revision])),
  };
}

/**
 * The replay's built-in plugins, which with no guests are its whole setup. Rejects with "update the
 * app" if it needs a plugin, a revision or a tuning key that this catalogue does not have.
 */
export async function loadSetup(replay: Replay, catalogue: Catalogue): Promise<Setup> {
  const builtIn = replay.plugins.filter(({ file }) => !file);
  const plugins = await Promise.all(builtIn.map(async ({ name, revision }) => {
    if (!Object.hasOwn(catalogue.PLUGINS, name)) throw tooNew("replay");
    const plugin = await catalogue.loadPlugin(name);
    const isKnown = (key: string) => Object.hasOwn(plugin.tuning ?? {}, key);
    const keys = Object.keys(replay.tuning[name] ?? {});
    if (revision > (plugin.revision ?? 1) || !keys.every(isKnown)) throw tooNew("replay");
    return plugin;
  }));
  return { ...setupOf(replay), plugins };
}

/** The replay's inputs, for `playBack` into a run with this plan. */
export function recordingOf({ inputs }: Replay, { actions }: Plan): InputChange[] {
  const used = inputs.flatMap((track) => Object.keys(track.actions));
  if (!used.every((action) => Object.hasOwn(actions, action))) throw tooNew("replay");
  return mergeTracks(inputs, Object.keys(actions));
}

/**
 * Starts the replay's run at tick 0: in the sandbox if it has guests, or else in this thread. It
 * rejects with a `ShareError` if it cannot be played here, and a `GuestError` if a guest fails.
 */
export async function startReplay(
  replay: Replay,
  host: ReplayHost,
  watchers: SandboxWatchers = {},
  cosmetics: readonly string[] = [],
): Promise<HostedRun> {
  const local = await loadSetup(replay, host);
  const sandbox = replay.guests.length ? await host.sandbox() : undefined;
  const extras = await Promise.all(cosmetics.map(host.loadPlugin));
  const setup = setupOf(replay);
  let run: HostedRun & Partial<Pick<SandboxedRun, "manifests">>;
  try {
    run = await sandbox?.start({ ...setup, plugins: [...setup.plugins, ...cosmetics] }, watchers) ??
      hostLocally(startRun({ ...local, plugins: [...local.plugins, ...extras] }, watchers));
  } catch (error) {
    throw error instanceof Error && !isGuestError(error) ? unplayable(error.message) : error;
  }
  // Screens show the names that a replay gives, so they must be the real ones.
  const isListed = ({ name, guest }: GuestPlugin) =>
    replay.plugins.some((listed) => listed.name === name && listed.file === guest.file);
  if (run.plan.game === replay.game && (run.manifests ?? []).every(isListed)) return run;
  run.close();
  throw unplayable("Its game or its plugins are not the ones that it names.");
}

function unplayable(cause: string): ShareError {
  return new ShareError("unreadable", `This replay cannot be played. ${cause}`);
}
