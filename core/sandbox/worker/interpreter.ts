/** QuickJS, with the runtime bundle in it. It ends with its worker, so it is never disposed of. */
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
  type VmCallResult,
} from "quickjs-emscripten-core";
import { listModules } from "../../data-files.ts";
import { createMeter } from "../../debug/meter.ts";
import { placeIn } from "../../kernel/fault.ts";
import { MAX_ANSWER_LENGTH, MAX_JOBS, MEMORY_MB, STACK_BYTES } from "../limits.ts";
import { explainMissingGlobal } from "../missing-globals.ts";
import {
  type Answer,
  type Call,
  type Limit,
  moduleName,
  type Report,
  type RuntimeBundle,
} from "../protocol.ts";
import { startStopwatch, type TimeLimit } from "./time-limit.ts";
import { createModules, ENTRY } from "./modules.ts";
import { serveNative } from "./native.ts";

const PAGES_PER_MB = 16;

/** What QuickJS throws, or `copyState` does, on meeting a limit. */
const THROWN_AT: readonly [RegExp, Limit][] = [
  [/^(stack overflow|circular reference|State nests over)/, "depth"],
  [/^(out of memory|string too long)/, "memory"],
];

export type Interpreter = (call: Exclude<Call, { op: "boot" }>) => Answer;

export async function bootInterpreter(
  wasmModule: WebAssembly.Module,
  runtime: RuntimeBundle,
  timeLimit: TimeLimit,
  report: (report: Report) => void,
): Promise<Interpreter> {
  // QuickJS's own memory limit does not hold. This memory is whole from the start, so a request
  // for more means that it has run out, whether or not the guest then catches the error.
  const pages = MEMORY_MB * PAGES_PER_MB;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  wasmMemory.grow = () => stop(`It ran out of memory. A run has ${MEMORY_MB} MB.`, "", "memory");
  const options = { wasmModule, wasmMemory, locateFile: (name: string) => name };
  // The package's types describe its CommonJS build, where the variant is one level further in.
  const build = "default" in variant ? variant.default : variant;
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(build, options));

  const modules = createModules(runtime, timeLimit);
  const quickJsRuntime = quickJs.newRuntime();
  quickJsRuntime.setMaxStackSize(STACK_BYTES);
  quickJsRuntime.setInterruptHandler(timeLimit.poll);
  quickJsRuntime.setModuleLoader(modules.read, modules.resolve);
  const vm = quickJsRuntime.newContext();
  const mainFunctions: Record<string, QuickJSHandle> = {};
  const meter = createMeter(() => performance.now());
  let searchModule: QuickJSHandle | undefined;
  let debugModule: QuickJSHandle | undefined;
  let [switchedOn, generations] = [0, 0];

  function stop(message: string, place?: string, limit?: Limit): never {
    timeLimit.stop(message, place, limit);
    throw new Error(message);
  }

  function unwrap(result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    return result.error ? fail(result.error) : result.value;
  }

  /** Reading an error can run a guest's code, so this is done with the guards still on. */
  function fail(error: QuickJSHandle): never {
    const thrown = vm.dump(error);
    const said = String(thrown?.message ?? thrown);
    const stack = String(thrown?.stack);
    const [message, place] = modules.explain(
      explainMissingGlobal(said),
      timeLimit.interrupted && modules.placeOfLoop(stack) || placeIn(stack),
      thrown?.name === "SyntaxError",
    );
    stop(message, place, THROWN_AT.find(([pattern]) => pattern.test(said))?.[1]);
  }

  function runPendingJobs(): void {
    if (!quickJsRuntime.hasPendingJob()) return;
    const { error } = quickJsRuntime.executePendingJobs(MAX_JOBS);
    if (error) fail(error);
    if (quickJsRuntime.hasPendingJob()) {
      stop(`Its promises never end: over ${MAX_JOBS} ran in a row.`);
    }
  }

  /** Evaluates a module, and gives its exports. */
  function evaluate(name: string): QuickJSHandle {
    const importer = `import * as all from "${name}"; export { all };`;
    modules.linking = true;
    const result = unwrap(vm.evalCode(importer, `${ENTRY}${name}`, { type: "module" }));
    modules.linking = false;
    runPendingJobs();
    const state = vm.getPromiseState(result);
    if (state.type === "pending") stop("It awaits something that never comes.");
    return vm.getProp(state.type === "rejected" ? fail(state.error) : state.value, "all");
  }

  function invoke(name: string, ...values: QuickJSHandle[]): QuickJSHandle {
    const code = mainFunctions[name] ??= vm.getProp(main, name);
    return unwrap(vm.callFunction(code, vm.undefined, values));
  }

  function loadGuests(): void {
    modules.generation = `${generations++}/`;
    for (let guest = 0; guest < switchedOn; guest++) {
      invoke("loaded", vm.newNumber(guest), evaluate(modules.generation + moduleName(guest)));
    }
  }

  function ask(call: Call): string {
    using question = vm.newString(JSON.stringify(call));
    using answer = invoke("answer", question);
    const json = vm.getString(answer);
    return json.length > MAX_ANSWER_LENGTH
      ? stop("It made too much data to show.", "", "answer")
      : json;
  }

  function copyCommands(): Float64Array {
    using buffer = invoke("commands");
    using bytes = vm.getArrayBuffer(buffer);
    return new Float64Array(bytes.value.slice().buffer);
  }

  const host = vm.newObject();
  const functions: Record<string, (...values: QuickJSHandle[]) => void> = {
    enter: (guest, hook, tick) =>
      timeLimit.enter(vm.getNumber(guest), vm.getString(hook), vm.getNumber(tick)),
    leave() {
      runPendingJobs();
      timeLimit.leave();
    },
    reload: loadGuests,
    native: serveNative(vm, timeLimit),
    progress: timeLimit.progress,
    note: (json) => report({ kind: "note", json: vm.getString(json) }),
    meter: (account) => meter.turn(vm.getString(account)),
    abort: (message, place) => timeLimit.stop(vm.getString(message), vm.getString(place)),
  };
  for (const [name, code] of Object.entries(functions)) {
    vm.setProp(host, name, vm.newFunction(name, code));
  }
  const main = evaluate(runtime.main);
  invoke("boot", host);

  return (call) => {
    switch (call.op) {
      case "install":
        for (const name of call.names) evaluate(runtime.importMap[`dino/${name}`]);
        return { json: "null" };
      case "load":
        modules.guests = listModules(call.guests);
        switchedOn = call.count;
        loadGuests();
        return { json: JSON.stringify(modules.imports) };
      case "check":
        invoke("useCheck", evaluate(runtime.check));
        return { json: ask(call) };
      case "continueCheck": {
        const elapsed = startStopwatch();
        return { json: ask(call), took: elapsed() };
      }
      case "search":
        searchModule ??= invoke("useSearch", evaluate(runtime.search));
        return { json: ask(call) };
      case "swapCosmetics":
        for (const name of call.joined) evaluate(runtime.importMap[`dino/${name}`]);
        return { json: ask(call) };
      case "draw":
        return { json: ask(call), commands: copyCommands() };
      case "examine":
        debugModule ??= evaluate(runtime.importMap["dino/debug"]);
        return { json: ask(call), spentMs: Object.fromEntries(meter.spentMs) };
      default:
        return { json: ask(call) };
    }
  };
}
