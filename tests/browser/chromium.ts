/** Finds a Chromium to test in, and installs one if there is none. */

import { existsSync } from "node:fs";
import { chromium, type LaunchOptions } from "playwright-core";
import manifest from "../../package.json" with { type: "json" };
import { onPath } from "../needs.ts";

/** A name for the loopback address that browsers do not trust, as they do not trust 192.168.x.x. */
export const INSECURE_HOST = "arcade.test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** The same engine with no window around it, which spares each page two seconds of processor. */
const SHELL_NAMES = ["chromium-headless-shell", "chrome-headless-shell"];

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
];

/** `whole` asks for all of the browser, as installing an app needs. */
export function launchOptions({ whole = false } = {}): LaunchOptions {
  return {
    executablePath: find(whole ? NAMES : [...SHELL_NAMES, ...NAMES]) ?? install(),
    args: [
      "--disable-gpu",
      "--no-proxy-server",
      // Nothing but the test's own server can be reached.
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  };
}

function find(names: string[]): string | undefined {
  const chosen = Deno.env.get("CHROME_PATH");
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}: no such file.`);
  return chosen || onPath(...names) ||
    [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function install(): string {
  console.error("No Chromium or Chrome was found, so one is being installed.");
  const isDebian = existsSync("/etc/os-release") &&
    /^ID=debian$/m.test(Deno.readTextFileSync("/etc/os-release"));
  if (isDebian && Deno.uid() === 0) {
    run("apt-get", "update", "-qq");
    const packages = ["chromium", "chromium-headless-shell"];
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages);
  } else {
    const playwright = `npm:playwright-core@${manifest.devDependencies["playwright-core"]}`;
    run(Deno.execPath(), "run", "-A", playwright, "install", "--no-shell", "chromium");
  }
  const path = find(NAMES);
  if (!path) throw new Error("Cannot install Chromium. Install it or Chrome, or set CHROME_PATH.");
  return path;
}

function run(program: string, ...args: string[]): void {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  new Deno.Command(program, { args, env, stdout: "null", stderr: "inherit" }).outputSync();
}
