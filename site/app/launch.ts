/** Starts a run where it belongs: in this thread, or in the sandbox if any of its plugins is a guest. */
import type { FlashGuard } from "../../core/frame/flash.ts";
import type { Fault } from "../../core/kernel/fault.ts";
import type { Plugin } from "../../core/plugin.ts";
import type { Run } from "../../core/run.ts";
import { isGuest, type Sandbox } from "../../core/sandbox/sandbox.ts";
import type { Setup } from "../../core/setup.ts";
import { type HostedRun, hostLocally } from "../../core/stage/hosted.ts";
import type { Booted } from "./boot/mod.ts";
import { type Catalogue, importedBy } from "./catalogue.ts";

export interface Launched {
  readonly hosted: HostedRun;
  /** The run itself, when it is in this thread. */
  readonly local?: Run;
  /** What a guest's pictures must pass through. */
  readonly guard?: FlashGuard;
  readonly warnings?: readonly string[];
  /** Takes built-in cosmetic plugins out of the run, and puts others in. */
  recast?(left: readonly Plugin[], joined: readonly Plugin[]): void;
}

export interface Launcher {
  launch(setup: Setup, onFault?: (fault: Fault) => void): Promise<Launched>;
  /** The sandbox, which is loaded on first use. */
  sandbox(): Promise<Sandbox>;
}

export function createLauncher(
  { startRun }: Booted,
  catalogue: () => Catalogue,
  onStall: Sandbox["onStall"],
): Launcher {
  let opened: Sandbox | undefined;
  /** It remembers what the eye has just seen, so each run on this screen shares the one. */
  let guard: FlashGuard | undefined;

  async function sandbox(): Promise<Sandbox> {
    if (!globalThis.WebAssembly) {
      throw new Error(
        "Other people's plugins need WebAssembly, which this browser has switched off.",
      );
    }
    const { openSandbox } = await import("./sandbox/mod.ts");
    return opened ??= Object.assign(openSandbox(), { onStall });
  }

  return {
    sandbox,
    async launch(setup, onFault) {
      const { plugins, seed, tuning, revisions } = setup;
      if (!plugins.some(isGuest)) {
        const local = startRun(setup, { onFault });
        return {
          hosted: hostLocally(local),
          local,
          recast(left, joined) {
            namesOf(left).forEach(local.detach);
            joined.forEach(local.attach);
          },
        };
      }
      const loading = import("../../core/frame/flash.ts");
      const [box, { createFlashGuard }] = await Promise.all([sandbox(), loading]);
      const hosted = await box.start({
        plugins: plugins.map((plugin) => isGuest(plugin) ? plugin.guest : plugin.name),
        library: importedBy(plugins, catalogue()).map(({ guest }) => guest),
        seed,
        tuning,
        revisions,
      }, { onFault });
      return {
        hosted,
        guard: guard ??= createFlashGuard(),
        warnings: hosted.warnings,
        recast: (left, joined) => hosted.recast(namesOf(left), namesOf(joined)),
      };
    },
  };
}

function namesOf(plugins: readonly Plugin[]): string[] {
  return plugins.map(({ name }) => name);
}
