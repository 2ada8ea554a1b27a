/**
 * Runs native functions for the interpreter: see `kernel/native.ts`. They work on copies, so no
 * argument can lead one to any other part of the interpreter's memory.
 */
import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import type { TimeLimit } from "./time-limit.ts";

const ARRAYS = new Map<string, new (buffer: ArrayBuffer) => ArrayBufferView<ArrayBuffer>>([
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
].map((kind) => [kind.name, kind]));

const functions = new Map<string, (...values: unknown[]) => unknown>();

/** The build calls this for each, so that the worker's source need import no plugin. */
export function addNative(name: string, code: (...values: unknown[]) => unknown): void {
  functions.set(name, code);
}

/** Gives the host call `native`. */
export function serveNative(
  vm: QuickJSContext,
  timeLimit: TimeLimit,
): (...handles: QuickJSHandle[]) => QuickJSHandle | undefined {
  function decode(kind: string, handle: QuickJSHandle): unknown {
    if (kind === "number") return vm.getNumber(handle);
    const TypedArray = ARRAYS.get(kind);
    if (TypedArray) {
      using bytes = vm.getArrayBuffer(handle);
      return new TypedArray(bytes.value.slice().buffer);
    }
    const isJson = kind === "json" && vm.typeof(handle) === "string";
    const value: unknown = isJson ? JSON.parse(vm.getString(handle)) : undefined;
    if (typeof value === "string" || typeof value === "boolean") return value;
    throw new TypeError("A built-in library needs a number or a typed array here.");
  }

  return (name, kindList, write, ...handles) => {
    const code = functions.get(vm.getString(name));
    if (!code) throw new Error(`There is no native function "${vm.getString(name)}".`);
    const kinds = vm.getString(kindList).split(",");
    const values = handles.map((handle, index) => decode(kinds[index], handle));
    const result = code(...values);
    values.forEach((value, index) => {
      if (!ArrayBuffer.isView(value)) return;
      using position = vm.newNumber(index);
      using bytes = vm.newArrayBuffer(value.buffer);
      vm.unwrapResult(vm.callFunction(write, vm.undefined, position, bytes)).dispose();
    });
    // QuickJS polls by its count of instructions, in which this call is only one.
    if (timeLimit.poll()) throw new Error("interrupted");
    return typeof result === "number" ? vm.newNumber(result) : undefined;
  };
}
