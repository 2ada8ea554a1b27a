/**
 * Tests in real Chromium, against the real build.
 *
 * ```ts
 * browserTest("a tap starts a run", async ({ phone }) => {
 *   const { page, open, phase } = await phone({ orientation: "landscape" });
 *   await open("?seed=1");
 *   await page.touchscreen.tap(400, 200);
 *   await phase("running");
 * });
 * ```
 *
 * A test fails if any of its pages throws an uncaught error or breaks its Content Security Policy.
 *
 * Saving the offline copy costs more than most tests do, so a page's service worker is held back
 * until `keptOffline(page)`. A phone with `serviceWorkers: "allow"` or a profile saves it at once.
 */

import assert from "node:assert/strict";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import { builtApp } from "../built-app.ts";
import { scratch } from "../scratch.ts";
import { launchOptions } from "./chromium.ts";
import { type Fingers, fingersOn } from "./fingers.ts";
import { serve, type Site } from "./site.ts";

export const SCREENS = {
  portrait: { width: 390, height: 844 },
  landscape: { width: 844, height: 390 },
};

/** How long any one wait may take. Generous, since only a failing test pays it. */
const PATIENCE_MS = 60_000;
const POLL_MS = 50;

export interface PhoneOptions extends BrowserContextOptions {
  orientation?: keyof typeof SCREENS;
  /** A profile on disk, in a browser of its own. Others are incognito, where nothing installs. */
  profile?: boolean;
  /** False leaves the sandbox loading for ever, so that the Workshop plays and checks nothing. */
  sandbox?: boolean;
}

export interface Phone {
  context: BrowserContext;
  page: Page;
  fingers: Fingers;
  /** Goes to an address relative to the app's, and waits for the first frame and the controls. */
  open(address?: string): Promise<void>;
  /** Waits for a phase. */
  phase(name: string): Promise<void>;
}

export interface Rig {
  site: Site;
  /** A new phone, with storage of its own and a blank page. */
  phone(options?: PhoneOptions): Promise<Phone>;
}

/** A browser that starts when it is first wanted, and again if it has crashed. */
function lazyBrowser(whole = false) {
  let launched: Promise<Browser> | undefined;
  const launch = () => chromium.launch(launchOptions({ whole }));
  return {
    get: () => launched = launched?.then((old) => old.isConnected() ? old : launch()) ?? launch(),
    async [Symbol.asyncDispose]() {
      await (await launched)?.close();
    },
  };
}

type LazyBrowser = ReturnType<typeof lazyBrowser>;

/** Each test file has an isolate of its own, so its tests share this and no others do. */
let browserOfFile: LazyBrowser | undefined;

export function browserTest(name: string, test: (rig: Rig) => Promise<void>, base = "/"): void {
  if (!browserOfFile) Deno.test.afterAll(() => browserOfFile?.[Symbol.asyncDispose]());
  const browser = browserOfFile ??= lazyBrowser();
  const options = { name, sanitizeOps: false, sanitizeResources: false };
  Deno.test(options, () => withRigIn(browser, test, base));
}

/** Runs `use` with the app served at `base`, in a browser of its own, and tidies up after it. */
export async function withRig(
  use: (rig: Rig) => Promise<void>,
  base = "/",
  { whole = false } = {},
): Promise<void> {
  await using browser = lazyBrowser(whole);
  await withRigIn(browser, use, base);
}

async function withRigIn(browser: LazyBrowser, use: (rig: Rig) => Promise<void>, base: string) {
  await using cleanup = new AsyncDisposableStack();
  const site = serve(await builtApp(), base);
  cleanup.defer(site.stop);
  const faults: string[] = [];

  async function newContext(options: BrowserContextOptions, profile: boolean) {
    const close = (context: BrowserContext) => context.close();
    if (profile) {
      const { path } = cleanup.use(scratch());
      const settings = { ...launchOptions({ whole: true }), ...options };
      return cleanup.adopt(await chromium.launchPersistentContext(path, settings), close);
    }
    return cleanup.adopt(await (await browser.get()).newContext(options), close);
  }

  async function phone(options: PhoneOptions = {}) {
    const { orientation = "portrait", profile = false, sandbox = true, ...rest } = options;
    const device = { viewport: SCREENS[orientation], isMobile: true, hasTouch: true };
    const context = await newContext({ ...device, ...rest }, profile);
    context.setDefaultTimeout(PATIENCE_MS);
    await collectFaults(context, faults);
    if (!profile && !rest.serviceWorkers) await context.addInitScript(holdServiceWorker);
    if (!sandbox) await context.addInitScript(holdSandbox);
    const page = await context.newPage();
    return {
      context,
      page,
      fingers: await fingersOn(page),
      phase: (name: string) => phaseOf(page, name),
      async open(address = "") {
        await page.goto(new URL(address, site.url).href);
        await phaseOf(page, "start");
        await controlsOf(page);
      },
    };
  }

  try {
    await use({ site, phone });
  } catch (cause) {
    // A page's error is more use than the timeout that followed from it.
    throw faults.length > 0 ? new Error(faults.join("\n"), { cause }) : cause;
  }
  assert.deepEqual(faults, []);
}

export function phaseOf(page: Page, name: string): Promise<void> {
  return page.locator(`[data-game][data-phase="${name}"]`).waitFor({ state: "attached" });
}

/** Waits for the controls, which load after the first frame. */
export function controlsOf(page: Page): Promise<void> {
  return page.locator("[data-game].ready").waitFor({ state: "attached" });
}

/** Waits until the service worker has the whole app, and is answering this page's requests. */
export async function keptOffline(page: Page): Promise<void> {
  await page.waitForFunction(
    () => {
      dispatchEvent(new Event("offlinecopywanted"));
      return navigator.serviceWorker.controller?.state === "activated";
    },
    undefined,
    // By timer, since a test may have stopped the frames.
    { polling: POLL_MS },
  );
}

/** Runs in the page. The app still has to register its worker: this only delays the first time. */
function holdServiceWorker(): void {
  if (!globalThis.ServiceWorkerContainer) return;
  const { register } = ServiceWorkerContainer.prototype;
  const wanted = new Promise((resolve) => addEventListener("offlinecopywanted", resolve));
  ServiceWorkerContainer.prototype.register = async function (...args) {
    if (!this.controller) await wanted;
    return register.apply(this, args);
  };
}

function holdSandbox(): void {
  WebAssembly.compile = () => new Promise(() => {});
}

async function collectFaults(context: BrowserContext, faults: string[]): Promise<void> {
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
      throw new Error(`The policy's ${violatedDirective} blocked ${blockedURI}.`);
    });
  });
}
