/** A take: one version of the draft, run out of sight up to a moment, and ready to be shown. */
import { createFrame, type Frame, type View } from "../../../../../core/frame/mod.ts";
import {
  type Fault,
  type Input,
  type LogLine,
  TICKS_PER_SECOND,
  type TuningValues,
} from "../../../../../core/kernel/mod.ts";
import {
  type Guest,
  guestError,
  type GuestPlugin,
  isGuestError,
  type Sandbox,
  type SandboxedRun,
  type SandboxSetup,
} from "../../../../../core/sandbox/mod.ts";
import { type Cast, castFor, type Company, tuningFor } from "./cast.ts";

/** Older lines are dropped. */
export const MAX_LOG_LINES = 200;

/** All that decides what a take shows. */
export interface Script {
  readonly guest: Guest;
  readonly chosen: TuningValues;
  readonly seed: number;
  /** One for each tick up to the moment. */
  readonly inputs: readonly Input[];
}

export interface Take {
  readonly run: SandboxedRun;
  readonly setup: SandboxSetup;
  readonly plugin: GuestPlugin;
  readonly cast: Cast;
  readonly log: readonly LogLine[];
  /** Its first picture, which carries the sprites that later ones use. */
  readonly opening: Frame;
  /** The tick at which the inputs ended the run, if they did. The take stops a second before. */
  readonly endsAt?: number;
  /** Told of a fault after the moment. One before it is thrown. */
  onFault?(fault: Fault): void;
}

export interface Studio {
  readonly sandbox: Sandbox;
  readonly company: Company;
  readonly view: View;
}

type Billing = Pick<Take, "plugin" | "cast">;

/**
 * Rejects if the draft fails at any point up to the moment. Most edits leave the cast as it was, so
 * the `last` take's is tried first, which spares a worker for reading the manifest.
 */
export async function shoot(studio: Studio, script: Script, last?: Billing): Promise<Take> {
  const take = await shootAsBilled(studio, script, last);
  if (!take.opening.over || !take.opening.tick) return take;
  take.run.close();
  const endsAt = take.opening.tick;
  const inputs = script.inputs.slice(0, Math.max(0, endsAt - TICKS_PER_SECOND));
  return Object.assign(await shootAs(take, studio, { ...script, inputs }), { endsAt });
}

async function shootAsBilled(studio: Studio, script: Script, last?: Billing): Promise<Take> {
  const guess = last && await shootAs(last, studio, script).catch((error) => {
    // A refused setup may only mean that the draft now asks for other plugins or tuning.
    if (isGuestError(error)) throw error;
  });
  if (guess && JSON.stringify(guess.setup) === JSON.stringify(setUp(guess, studio, script))) {
    return guess;
  }
  guess?.run.close();
  const { sandbox, company } = studio;
  const [plugin] = await sandbox.describe([script.guest], [...company.importable.values()]);
  return shootAs({ plugin, cast: await castFor(plugin, company) }, studio, script);
}

function setUp({ plugin, cast }: Billing, { company }: Studio, script: Script): SandboxSetup {
  const tuning = tuningFor(plugin, script.chosen);
  return {
    plugins: [...cast.others, script.guest],
    library: [...company.importable.values()],
    seed: script.seed,
    tuning: Object.keys(tuning).length ? { [plugin.name]: tuning } : {},
  };
}

async function shootAs(billing: Billing, studio: Studio, script: Script): Promise<Take> {
  const setup = setUp(billing, studio, script);
  const log: LogLine[] = [];
  let failure: Fault | undefined;
  let take: Take | undefined = undefined;
  const run = await studio.sandbox.start(setup, {
    onLog(line) {
      if (log.push(line) > MAX_LOG_LINES) log.shift();
    },
    onFault(fault) {
      failure ??= fault;
      take?.onFault?.(fault);
    },
  });
  try {
    for (const input of script.inputs) run.step(input);
    const opening = await new Promise<Frame>((done) => run.draw(studio.view, createFrame(), done));
    if (failure) throw guestError(failure);
    const plugin = run.manifests[run.manifests.length - 1];
    const cast = await castFor(plugin, studio.company);
    return take = { run, setup, plugin, cast, log, opening };
  } catch (error) {
    run.close();
    throw error;
  }
}
