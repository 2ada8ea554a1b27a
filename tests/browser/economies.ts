/** Scripts that run in a page before the app's, to spare it work that most tests do not look at. */

/** The app still has to register its worker: this only delays the first time. */
export function holdServiceWorker(): void {
  if (!globalThis.ServiceWorkerContainer) return;
  const { register } = ServiceWorkerContainer.prototype;
  const wanted = new Promise((resolve) => addEventListener("offlinecopywanted", resolve));
  ServiceWorkerContainer.prototype.register = async function (...args) {
    if (!this.controller) await wanted;
    return register.apply(this, args);
  };
}

/** Incognito refuses, and the app's warning would cover the screen of each test that keeps something. */
export function grantPersistence(): void {
  if (globalThis.StorageManager) StorageManager.prototype.persist = () => Promise.resolve(true);
}

export function holdSandbox(): void {
  WebAssembly.compile = () => new Promise(() => {});
}

/** In the place of the Workshop's type checker, a worker that is ready at once and knows nothing. */
export function holdTypeChecker(): void {
  globalThis.Worker = new Proxy(Worker, {
    construct(Real, [url, options]) {
      if (!String(url).includes("/type-checker-")) return new Real(url, options);
      const reply = () => queueMicrotask(() => standIn.onmessage?.({ data: {} }));
      const standIn = { postMessage: reply, terminate() {} };
      reply();
      return standIn;
    },
  });
}

/** A card's picture is drawn when it comes into view, and here none ever does. */
export function holdPictures(): void {
  const { observe } = IntersectionObserver.prototype;
  IntersectionObserver.prototype.observe = function (target) {
    if (!target.matches(".picture, .picture > img")) observe.call(this, target);
  };
}

/** The Workshop's checks wait for typing to rest this long, and here it never has. */
export function holdChecks(restMs: number): void {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (job, ms, ...args) => ms === restMs ? 0 : setTimeout(job, ms, ...args);
}

/** A game keeps its speed on a slow screen, by playing several ticks for each frame. */
export function slowScreen(frameMs: number): void {
  const { requestAnimationFrame: nextRefresh, setTimeout } = globalThis;
  const waiting = new Map<number, FrameRequestCallback>();
  let [lastId, shownMs, asked] = [0, -Infinity, false];

  function show(nowMs: number): void {
    [shownMs, asked] = [nowMs, false];
    for (const [id, callback] of [...waiting]) {
      try {
        if (waiting.delete(id)) callback(nowMs);
      } catch (error) {
        reportError(error);
      }
    }
  }

  globalThis.cancelAnimationFrame = (id) => void waiting.delete(id);
  globalThis.requestAnimationFrame = (callback) => {
    // Early by half a refresh, so as to catch the one that is due.
    if (!asked) setTimeout(() => nextRefresh(show), shownMs + frameMs - 8 - performance.now());
    asked = true;
    waiting.set(++lastId, callback);
    return lastId;
  };
}

/** Chromium polls for gamepads while any page listens. A test's own pads are still heard. */
export function unplugGamepads(): void {
  const pads = new EventTarget();
  navigator.getGamepads = () => [];
  for (const method of ["addEventListener", "removeEventListener", "dispatchEvent"]) {
    globalThis[method] = (event, ...rest) => {
      const target = (event.type ?? event).startsWith("gamepad") ? pads : globalThis;
      return EventTarget.prototype[method].call(target, event, ...rest);
    };
  }
}
