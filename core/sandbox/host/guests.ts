/** The guests of one instance: loading them, reading their manifests, and attributing faults. */
import { listModules } from "../../data-files.ts";
import { skin } from "../../frame/skin.ts";
import { describeFault, type Fault } from "../../kernel/fault.ts";
import type { Plugin } from "../../plugin.ts";
import { showInvisible, truncate } from "../../text.ts";
import {
  type Call,
  IN_STATE,
  LOADING,
  type RuntimeBundle,
  type StateSize,
  type Violation,
} from "../protocol.ts";
import { type Guest, type GuestError, type GuestPlugin, stemOf } from "../sandbox.ts";
import { explainFault } from "./explain.ts";
import { type Instance, ViolationError } from "./instance.ts";
import { MANIFEST, MAX_NAME_LENGTH, MAX_PROSE_LENGTH, read, SKINS } from "./schemas.ts";
import { findStateCause } from "./state-blame.ts";

export interface LoadedGuests {
  /** Those that are switched on, then those that can only be imported. */
  readonly guests: readonly Guest[];
  /** Of those that are switched on, once they are loaded. */
  readonly manifests: readonly GuestPlugin[];
  /** The last measurement of each notable state, by its plugin's name. */
  readonly sizes: Map<string, StateSize>;
  /** Rejects with a {@link GuestError}. */
  load(instance: Instance): Promise<void>;
  /** The guest that a module is, or whose data file it is. */
  ownerOf(module: number): Guest;
  /** Turns a place in a stack trace into `file:line`. */
  locate(place: string): string;
  /** A fault as the sandbox reported it, with its place and its words made fit to show. */
  explain(fault: Fault): Fault;
  /** `tick` stands in where the violation does not know its own. */
  blame(violation: Violation, tick?: number): Fault;
}

export function guestError(fault: Fault): GuestError {
  return Object.assign(new Error(describeFault(fault)), { fault });
}

export function createLoadedGuests(
  runtime: RuntimeBundle,
  active: readonly Guest[],
  library: readonly Guest[] = [],
): LoadedGuests {
  const isShadowed = ({ file }: Guest) => active.some((guest) => guest.file === file);
  const guests = [...active, ...library.filter((guest) => !isShadowed(guest))]
    .map(({ file, source, files }): Guest => ({ file, source, ...files && { files } }));
  const modules = listModules(guests);
  const manifests: GuestPlugin[] = [];
  const sizes = new Map<string, StateSize>();

  function parse(place: string): [guest: number, line: string] {
    const [, guest = -1, line = ""] = /^guest-(\d+):(\d+)$/.exec(place) ?? [];
    return [Number(guest), line];
  }

  function locate(place: string): string {
    const [guest, line] = parse(place);
    return modules[guest] ? `${modules[guest].file}:${line}` : "";
  }

  function explain(fault: Fault, culprit = parse(fault.place)[0]): Fault {
    const files = modules[culprit] ? [modules[culprit], ...modules] : [];
    const explained = explainFault({ ...fault, place: locate(fault.place) }, files, runtime);
    return { ...explained, message: showInvisible(explained.message) };
  }

  /** The violation again, attributed to a plugin's state if that was its cause. */
  function traceToState(violation: Violation): Violation {
    // A line of a guest's in the stack shows that its own code was running.
    const cause = !locate(violation.place) && findStateCause(violation, [...sizes.values()]);
    if (!cause) return violation;
    const { size, problem } = cause;
    const owner = manifests.findIndex(({ name }) => name === size.plugin);
    const guest = owner < 0 ? violation.guest : owner;
    return {
      guest,
      hook: IN_STATE,
      tick: Math.max(violation.tick, size.tick),
      message: `${owner < 0 ? `The state of "${size.plugin}"` : "Its state"} ${problem}`,
      place: "",
    };
  }

  function blame(violation: Violation, otherwise = 0): Fault {
    const { guest, hook, tick, message, place } = traceToState(violation);
    // A file that cannot be linked fails while another is the last to have been read.
    const running = hook === LOADING && locate(place) ? parse(place)[0] : guest;
    const culprit = modules[running]?.owner ?? running;
    return explain({
      plugin: manifests[culprit]?.name ?? stemOf(guests[culprit]?.file ?? "sandbox"),
      hook: truncate(hook, MAX_NAME_LENGTH),
      tick: tick < 0 ? otherwise : tick,
      message: truncate(message, MAX_PROSE_LENGTH),
      place,
      cosmetic: manifests[culprit]?.cosmetic ?? false,
    }, locate(place) ? parse(place)[0] : culprit);
  }

  function readGuestPlugin(guest: number, json: string, edges: readonly number[][]): GuestPlugin {
    const reached = new Set([guest]);
    for (const importer of reached) {
      for (const [from, to] of edges) if (from === importer) reached.add(to);
    }
    const imports = [...reached].slice(1).flatMap((index) => guests[index]?.file ?? []);
    try {
      const data = JSON.parse(json);
      const adds = read(SKINS, data).skins.map((each) => skin(each));
      return { ...readManifest(data), adds, guest: guests[guest], imports };
    } catch (error) {
      throw new ViolationError({
        guest,
        hook: LOADING,
        tick: 0,
        message: messageOf(error),
        place: "",
      });
    }
  }

  async function load(instance: Instance): Promise<void> {
    try {
      const { answers: [edges, ...described] } = await instance.send([
        { op: "load", guests, count: active.length },
        ...active.map((_, guest): Call => ({ op: "describe", guest })),
      ]);
      described.forEach(({ json }, i) =>
        manifests.push(readGuestPlugin(i, json, JSON.parse(edges.json)))
      );
    } catch (error) {
      if (!(error instanceof ViolationError)) throw error;
      if (error.violation.guest < 0) throw new Error(`The sandbox cannot start. ${error.message}`);
      throw guestError(blame(error.violation));
    }
  }

  const ownerOf = (module: number) => guests[modules[module].owner];
  return { guests, manifests, sizes, load, ownerOf, locate, explain, blame };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function readManifest(data: unknown): Plugin {
  const { requires, playerCounts, ...manifest } = read(MANIFEST, data);
  const players: Plugin["players"] = playerCounts &&
    ((tuning) =>
      playerCounts.exceptions.find(({ key, value }) => tuning[key] === value)?.players ??
        playerCounts.usual);
  return {
    ...manifest,
    ...requires && { requires: requires.map(readManifest) },
    ...players && { players },
  };
}
