/** Passes the calls of native functions to the worker, and copies back what they wrote. */
import type { NativeCaller } from "../../kernel/native.ts";
import { isNumbers, type Numbers } from "../../kernel/state.ts";
import type { HostCalls } from "../protocol.ts";

const bytesOf = (array: Numbers) =>
  new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

/** Each value goes as its kind, and then in a form that crosses unchanged. */
function encode(value: unknown): [kind: string, value: unknown] {
  // Bare text would lose a lone surrogate, and all that follows a zero.
  if (typeof value !== "number" && !isNumbers(value)) return ["json", JSON.stringify(value)];
  if (typeof value === "number") return ["number", value];
  const isWhole = value.byteLength === value.buffer.byteLength;
  return [value[Symbol.toStringTag], isWhole ? value.buffer : bytesOf(value).slice().buffer];
}

export function createNativeCaller(host: HostCalls): NativeCaller {
  return (name, values) => {
    const encoded = values.map(encode);
    const write = (index: number, bytes: ArrayBuffer) => {
      const array = values[index];
      if (isNumbers(array)) bytesOf(array).set(new Uint8Array(bytes));
    };
    const kinds = encoded.map(([kind]) => kind).join();
    return host.native(name, kinds, write, ...encoded.map(([, value]) => value));
  };
}
