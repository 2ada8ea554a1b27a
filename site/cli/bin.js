#!/usr/bin/env node
// The `dino` that npm installs: it runs the bundled command line on the Deno that npm put beside it.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";

/** A shell reports death by a signal as this plus the signal's number. */
const SIGNAL_EXIT_BASE = 128;

// Deno's own bin.cjs would pass no signal on, so stopping `dino serve` would leave it listening.
function findDeno() {
  try {
    return createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  } catch {
    // It is an optional dependency, and may be on PATH instead.
    return "deno";
  }
}

const main = fileURLToPath(new URL("../../dist/package/cli/main.js", import.meta.url));
const args = ["run", "--allow-all", "--no-config", "--no-lock", main, ...process.argv.slice(2)];
const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1", DENO_NO_PACKAGE_JSON: "1" };
const deno = spawn(findDeno(), args, { env, stdio: "inherit" });

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => deno.kill(signal));
deno.on(
  "exit",
  (code, signal) => process.exit(code ?? SIGNAL_EXIT_BASE + constants.signals[signal]),
);
deno.on("error", ({ message }) => {
  console.error(`dino: Cannot start Deno (${message}). Install it with "npm install -g deno".`);
  process.exit(2);
});
