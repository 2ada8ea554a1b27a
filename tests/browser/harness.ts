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
 * Most of the cost of play is in showing it, so a test's phone has a slow screen unless it is `smooth`.
 */

import assert from "node:assert/strict";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import { REST_MS } from "../../site/app/screens/workshop/preview/results.ts";
import { builtApp } from "../built-app.ts";
import { scratch } from "../scratch.ts";
import { launchOptions } from "./chromium.ts";
import * as economies from "./economies.ts";
import { type Fingers, fingersOn } from "./fingers.ts";
import { serve, type Site } from "./site.ts";

export const SCREENS = {
  portrait: { width: 390, height: 844 },
  landscape: { width: 844, height: 390 },
};

/** How long any one wait may take. Generous, since only a failing test pays it. */
const PATIENCE_MS = Number(Deno.env.get("DINO_TEST_PATIENCE_MS") ?? 60_000);
const POLL_MS = 50;
/** Four ticks. The loop makes up five at most. */
const SLOW_FRAME_MS = 4000 / 60;

export interface PhoneOptions extends BrowserContextOptions {
  orientation?: keyof typeof SCREENS;
  /** A profile on disk, in a browser of its own. Others are incognito, where nothing installs. */
  profile?: boolean;
  /** False leaves the sandbox loading for ever, so that the Workshop plays and checks nothing. */
  sandbox?: boolean;
  /** False keeps the Workshop from checking its drafts in the background. They still play. */
  checks?: boolean;
  /** True starts the Workshop's type checker, which costs seconds. By default, it knows nothing. */
  types?: boolean;
  /** True draws the pictures that the app does not ship with. By default, they stay placeholders. */
  pictures?: boolean;
  /** 60 frames a second, and not 15. Outside `browserTest` this is the default. */
  smooth?: boolean;
  /** Longer words than any real language has, to try a layout. `pseudo` gives each one's new text. */
  language?: "pseudo";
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

/** Shared by the tests of one isolate: a file's, or a shard's. */
let sharedBrowser: LazyBrowser | undefined;

export function browserTest(name: string, test: (rig: Rig) => Promise<void>, base = "/"): void {
  if (!sharedBrowser) Deno.test.afterAll(() => sharedBrowser?.[Symbol.asyncDispose]());
  const browser = sharedBrowser ??= lazyBrowser();
  const options = { name, sanitizeOps: false, sanitizeResources: false };
  Deno.test(options, () => withRigIn(browser, test, base, { smooth: false }));
}

/** Runs `use` with the app served at `base`, in a browser of its own, and tidies up after it. */
export async function withRig(
  use: (rig: Rig) => Promise<void>,
  base = "/",
  { whole = false } = {},
): Promise<void> {
  await using browser = lazyBrowser(whole);
  await withRigIn(browser, use, base, { smooth: true });
}

async function withRigIn(
  browser: LazyBrowser,
  use: (rig: Rig) => Promise<void>,
  base: string,
  defaults: PhoneOptions,
) {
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
    const {
      orientation = "portrait",
      profile = false,
      sandbox = true,
      checks = true,
      types = false,
      pictures = false,
      smooth,
      language,
      ...rest
    } = { ...defaults, ...options };
    const device = { viewport: SCREENS[orientation], isMobile: true, hasTouch: true };
    const context = await newContext(
      { ...device, ...language && { locale: "es" }, ...rest },
      profile,
    );
    // The app has no such language, so it is sent in the place of one that it has.
    if (language) {
      const json = await (await import("../site/languages/pseudo.ts")).pseudoLanguage();
      await context.route("**/assets/language-es-*.json", (route) => route.fulfill({ json }));
    }
    context.setDefaultTimeout(PATIENCE_MS);
    await collectFaults(context, faults);
    if (!profile && !rest.serviceWorkers) await context.addInitScript(economies.holdServiceWorker);
    if (!sandbox) await context.addInitScript(economies.holdSandbox);
    if (!checks) await context.addInitScript(economies.holdChecks, REST_MS);
    if (!types) await context.addInitScript(economies.holdTypeChecker);
    if (!pictures) await context.addInitScript(economies.holdPictures);
    if (!smooth) await context.addInitScript(economies.slowScreen, SLOW_FRAME_MS);
    await context.addInitScript(economies.unplugGamepads);
    await context.addInitScript(economies.grantPersistence);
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

async function collectFaults(context: BrowserContext, faults: string[]): Promise<void> {
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
      throw new Error(`The policy's ${violatedDirective} blocked ${blockedURI}.`);
    });
  });
}
