/** Guests share one realm with the kernel and the built-in plugins, so all that is shared is frozen. */

const hardened = new WeakSet<object>();

/** Freezes all that can be reached from a value. */
export function harden(root: unknown): void {
  const waiting = [root];
  while (waiting.length) {
    const value = waiting.pop();
    if (!isObject(value) || hardened.has(value) || ArrayBuffer.isView(value)) continue;
    hardened.add(Object.freeze(value));
    waiting.push(Object.getPrototypeOf(value));
    for (const key of Reflect.ownKeys(value)) {
      const property = Reflect.getOwnPropertyDescriptor(value, key);
      waiting.push(property?.value, property?.get, property?.set);
    }
  }
}

/** Freezes the globals, and the prototypes that only syntax leads to. */
export function hardenRealm(): void {
  for (const key of ["name", "message", "toString"]) allowShadowing(Error.prototype, key);
  for (const key of ["toString", "valueOf"]) allowShadowing(Object.prototype, key);
  const iterators = [[], "", new Map(), new Set()].map((each) => each[Symbol.iterator]());
  const helpers = [[].values().map(Number), Iterator.from({ next: () => ({ value: 0 }) })];
  const functions = [function* () {}, async function () {}, async function* () {}];
  harden([globalThis, functions, {}.toString, {}.valueOf, Error.prototype.toString]);
  harden([...iterators, ...helpers, "".matchAll(/./g)].map(Object.getPrototypeOf));
}

/** An inherited frozen property refuses assignment too, as in an error's `this.name = …`. */
function allowShadowing(prototype: object, key: string): void {
  const inherited: unknown = Reflect.get(prototype, key);
  Object.defineProperty(prototype, key, {
    get: () => inherited,
    set(value: unknown) {
      const own = { value, writable: true, enumerable: true, configurable: true };
      Object.defineProperty(this, key, own);
    },
  });
}

function isObject(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}
