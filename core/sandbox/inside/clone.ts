/** `structuredClone`, which QuickJS lacks. A replay depends on what it gives, so it is ours to keep. */

const ERRORS = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];
const BOXES = [Boolean, Number, String];
const UNCOPYABLE = [Promise, WeakMap, WeakSet];

export function structuredClone(root: unknown): unknown {
  const copies = new Map<object, object>();

  function copyOf(value: unknown): unknown {
    if (typeof value === "function" || typeof value === "symbol") refuse(typeof value);
    if (typeof value !== "object" || !value) return value;
    const copy = copies.get(value) ?? shellOf(value, copyOf);
    copies.set(value, copy);
    return copy;
  }

  const result = copyOf(root);
  // The loop reaches what is added during it. So deep data needs no deep stack, which is small here.
  for (const [value, copy] of copies) {
    if (value instanceof Map && copy instanceof Map) {
      for (const [key, item] of value) copy.set(copyOf(key), copyOf(item));
    } else if (value instanceof Set && copy instanceof Set) {
      for (const item of value) copy.add(copyOf(item));
    } else if (Array.isArray(copy) || Object.getPrototypeOf(copy) === Object.prototype) {
      for (const [key, item] of Object.entries(value)) {
        // Assignment would fail for a key that a frozen prototype has, such as "constructor".
        const own = { value: copyOf(item), writable: true, enumerable: true, configurable: true };
        Object.defineProperty(copy, key, own);
      }
    }
  }
  return result;
}

/** A copy that is whole, or else is an empty container. */
function shellOf(value: object, copyOf: (value: unknown) => unknown): object {
  if (Array.isArray(value)) return new Array(value.length);
  if (Object.getPrototypeOf(value) === Object.prototype) return {};
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof RegExp) return new RegExp(value.source, value.flags);
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (ArrayBuffer.isView(value)) {
    const length = "length" in value ? value.length : value.byteLength;
    return Reflect.construct(value.constructor, [copyOf(value.buffer), value.byteOffset, length]);
  }
  if (value instanceof Error) {
    return new (ERRORS.find(({ name }) => name === value.name) ?? Error)(value.message);
  }
  if (BOXES.some((kind) => value instanceof kind)) return Object(value.valueOf());
  const uncopyable = UNCOPYABLE.find((kind) => value instanceof kind);
  return uncopyable ? refuse(uncopyable.name) : {};
}

function refuse(kind: string): never {
  const error = new Error(`structuredClone cannot copy a ${kind}. Give it only data.`);
  throw Object.assign(error, { name: "DataCloneError" });
}
