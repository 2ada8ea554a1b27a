/**
 * The part of the sandbox that runs within QuickJS, beside the guests: it holds one run, and
 * answers in JSON. Only the worker can import it.
 * @module
 */
import { tuningWarnings } from "../../warnings.ts";
import { readDebugTools } from "../../debug/tools.ts";
import { createFrame, MAX_COMMANDS, STRIDE, type View } from "../../frame/frame.ts";
import type { Input, InputChange } from "../../kernel/input.ts";
import { setNativeCaller } from "../../kernel/native.ts";
import { setWorkListener } from "../../kernel/work-counter.ts";
import type { Plugin } from "../../plugin.ts";
import { type Bot, createBot } from "../../replay/bot.ts";
import { type Run, startRun } from "../../run.ts";
import { checkingSaves, savesOf } from "../../saves.ts";
import { planRun, type Setup } from "../../setup.ts";
import {
  type HostCalls,
  type InnerCall,
  type InnerSetup,
  LOADING,
  SAME_VIEW,
} from "../protocol.ts";
import type { Check, CheckTerms } from "../check.ts";
import type { Search } from "../search.ts";
import { assertPlugin, describe } from "./describe.ts";
import { abort, earlyContext, type Running, wrapHooks } from "./hook-wrapper.ts";
import { replaceGlobals, supplyGlobals } from "./globals.ts";
import { harden, hardenRealm } from "./harden.ts";
import { inspect } from "./inspect.ts";
import { createNativeCaller } from "./native.ts";
import { createSizeWatch, type SizeWatch } from "./state-size.ts";

type Exports = Readonly<Record<string, unknown>>;

/** An instance is one realm with one run in it, so its state can be this module's. */
const exported = new Map<string | number, unknown>();
const frame = createFrame();
let running: Running;
let chosen: InnerSetup;
let run: Run;
let sizes: SizeWatch;
let bot: Bot | undefined;
let checkInSteps: Check;
let checking: ReturnType<Check>;
let timeUsed = 0;
let search: Search;
let searching: ReturnType<Search> | undefined;
let debug: Plugin | undefined;

export function boot(host: HostCalls): void {
  running = {
    host,
    context: earlyContext(host, 0, "sandbox", true),
    throwaway: false,
    tick: 0,
    checkFrame() {
      if (frame.length < MAX_COMMANDS * STRIDE) return;
      abort(host, `It made a flood of draw commands: ${MAX_COMMANDS} in one frame.`);
    },
  };
  setWorkListener(host.progress);
  setNativeCaller(createNativeCaller(host));
  replaceGlobals(running);
  supplyGlobals(host);
  hardenRealm();
}

/** Called as the last act of each built-in module that a guest can import. */
export function installed(specifier: string, exports: Exports): void {
  harden(Object.values(exports));
  exported.set(specifier, exports.default);
  // It runs once, and is the engine's work even when a guest's import set it off.
  running.host.progress();
}

/** Called once a guest's imports are evaluated, just before its own first line. */
export function loading(guest: number, name: string): void {
  running.host.leave();
  running.host.enter(guest, LOADING, 0);
  running.context = earlyContext(running.host, 0, name, running.throwaway);
}

export function loaded(guest: number, exports: Exports): void {
  exported.set(guest, exports.default);
}

export function useCheck(exports: { checkInSteps: Check }): void {
  checkInSteps = exports.checkInSteps;
}

export function useSearch(exports: { default: Search }): void {
  search = exports.default;
}

export function answer(call: string): string {
  return JSON.stringify(perform(JSON.parse(call)) ?? null);
}

/** The commands of the last frame, which would be slow to pass as JSON. */
export function commands(): ArrayBufferLike {
  return frame.commands.buffer.slice(0, frame.length * Float64Array.BYTES_PER_ELEMENT);
}

function perform(call: InnerCall): unknown {
  switch (call.op) {
    case "describe":
      running.host.enter(call.guest, LOADING, 0);
      return describe(pluginOf(call.guest));
    case "start":
      return start(call.setup);
    case "check":
      return beginCheck(call.setup, call.terms);
    case "continueCheck":
      timeUsed = call.timeUsed;
      return continueCheck();
    case "search":
      searching ??= search(() => throwawaySetup(call.setup), call.ticks);
      return searching.next();
    case "useBot":
      bot = takeOver(call.changes);
      return;
    case "step": {
      const played = call.inputs.map(step);
      return bot && played;
    }
    case "draw":
      return draw(call.view);
    case "examine":
      debug ??= wrapHooks(pluginOf("dino/debug"), chosen.seed, running, sizes);
      return readDebugTools(run, debug, call.options, running.host.meter);
    case "swapCosmetics":
      call.left.forEach(run.detach);
      return assemble({ ...chosen, plugins: call.joined }, sizes).plugins.forEach(run.attach);
    case "summary":
      sizes.measure(run.tick);
      return run.summary();
    case "result":
      return { ...run.result(), hash: "" };
    case "saves":
      return savesOf(run);
    case "inspect":
      // An abridged view may be asked for at each tick.
      if (!call.maxItems) sizes.measure(run.tick);
      return inspect(run, call.maxItems);
    case "close":
      return run.close();
  }
}

function draw(view: View): object {
  const sent = frame.mapViews;
  frame.strings.length = 0;
  run.draw(view, frame);
  const mapViews = frame.mapViews.map((each, index) => each === sent[index] ? SAME_VIEW : each);
  return { ...frame, mapViews, commands: undefined };
}

function takeOver(changes: readonly InputChange[]): Bot {
  const opening = { ticks: run.tick, changes };
  return createBot(throwawaySetup(chosen), { opening });
}

/** Gives the input that was really played. */
function step(given: Input): Input {
  if (run.over) running.host.progress();
  const input = bot && !run.over ? bot.sample(run.tick + 1, 0) : given;
  run.step(input);
  return input;
}

function pluginOf(key: string | number): Plugin {
  const plugin = exported.get(key);
  assertPlugin(plugin);
  return plugin;
}

function assemble(
  { plugins, seed, tuning, revisions, saves }: InnerSetup,
  watch = createSizeWatch(running.host),
): Setup {
  const wrapped = plugins.map((key) =>
    typeof key === "string"
      ? wrapHooks(pluginOf(`dino/${key}`), seed, running, watch)
      : wrapHooks(pluginOf(key), seed, running, watch, key)
  );
  return { plugins: wrapped, seed, tuning, revisions, saves };
}

/** The same setup for a throwaway run, which must not disturb the real guests' variables. */
function throwawaySetup(setup: InnerSetup): Setup {
  running.throwaway = true;
  running.host.reload();
  return assemble(setup);
}

function refusalOf(setup: Setup): { refusal: string } | undefined {
  try {
    planRun(setup);
  } catch (error) {
    return { refusal: error instanceof Error ? error.message : String(error) };
  }
}

function start(inner: InnerSetup): object {
  sizes = createSizeWatch(running.host);
  const setup = assemble(chosen = inner, sizes);
  const refusal = refusalOf(setup);
  if (refusal) return refusal;
  const note = (reported: object) => running.host.note(JSON.stringify(reported));
  run = checkingSaves(startRun(setup, { onLog: note, onFault: note }));
  return {
    plan: run.plan,
    warnings: run.fault ? [] : tuningWarnings(startRun, throwawaySetup(inner)),
  };
}

function beginCheck(inner: InnerSetup, terms: CheckTerms): object | undefined {
  const refusal = refusalOf(assemble(inner));
  if (refusal) return refusal;
  const suspects = inner.plugins.flatMap((key) =>
    typeof key === "string" ? [] : pluginOf(key).name
  );
  const load = () => throwawaySetup(inner);
  checking = checkInSteps({ ...terms, load, suspects, timeUsed: () => timeUsed });
}

function continueCheck(): object {
  for (;;) {
    const { value } = checking.next();
    if (value) return value;
    running.host.progress();
  }
}
