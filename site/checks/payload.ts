/** Whether shared plugins load, have a run to be in, and keep the engine's promises. */
import { describeFault } from "../../core/kernel/mod.ts";
import {
  type CheckOptions,
  type CheckReport,
  type Guest,
  type GuestPlugin,
  isGuestError,
  type Sandbox,
} from "../../core/sandbox/mod.ts";
import type { SharePayload } from "../formats/mod.ts";
import {
  describeGuests,
  forSandbox,
  type Mix,
  MixError,
  mixOfPayload,
  type MixSetup,
  resolveMix,
  withoutBuiltInSkins,
} from "../session/mod.ts";

/** For a payload that leaves the seed open, so that a check says the same each time. */
const CHECK_SEED = 1;

export interface LoadedPayload {
  readonly mix: Mix;
  readonly setup: MixSetup & { readonly seed: number };
  /** The payload's guests, after each one that they import. */
  readonly guests: readonly GuestPlugin[];
}

interface CheckFailure {
  readonly passed: false;
  readonly problems: readonly string[];
}

export type CheckResult =
  | CheckFailure
  | LoadedPayload & { readonly passed: true; readonly report: CheckReport };

/** `importable` is what else its guests may import. Rejects with a `GuestError` or a `MixError`. */
export async function loadPayload(
  sandbox: Sandbox,
  payload: SharePayload,
  importable: readonly Guest[] = [],
): Promise<LoadedPayload> {
  const guests = await describeGuests(payload.guests, importable, () => sandbox);
  const mix = await mixOfPayload(payload, guests);
  // A skin can bring a built-in plugin along, which would count towards the guests' cost.
  const setup = await resolveMix({ ...mix, skin: undefined });
  return { mix, setup: { ...setup, seed: setup.seed ?? CHECK_SEED }, guests: guests.all };
}

/** A plugin that cannot start is an answer. This rejects only if the sandbox itself cannot. */
export async function checkPayload(
  sandbox: Sandbox,
  payload: SharePayload,
  importable?: readonly Guest[],
  options?: CheckOptions,
): Promise<CheckResult> {
  const loaded = await loadPayload(sandbox, payload, importable).catch(failureToLoad);
  return "problems" in loaded ? loaded : checkLoaded(sandbox, loaded, options);
}

/** Throws again whatever is not the plugins' own doing. */
export function failureToLoad(error: unknown): CheckFailure {
  if (isGuestError(error)) return { passed: false, problems: [describeFault(error.fault)] };
  if (error instanceof MixError) return { passed: false, problems: [error.message] };
  throw error;
}

export async function checkLoaded(
  sandbox: Sandbox,
  loaded: LoadedPayload,
  options?: CheckOptions,
): Promise<CheckResult> {
  try {
    const report = await sandbox.check(forSandbox(withoutBuiltInSkins(loaded.setup)), options);
    if (!report.findings.length) return { passed: true, report, ...loaded };
    return { passed: false, problems: report.findings.map(({ message }) => message) };
  } catch (error) {
    if (isGuestError(error) || !(error instanceof Error)) return failureToLoad(error);
    // Once the guests have loaded, the sandbox is known to work, so a failure is theirs.
    return { passed: false, problems: [error.message] };
  }
}
