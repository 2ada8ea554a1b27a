/**
 * The commands of `dino`, one in each file.
 * @module
 */
import type { Command } from "../command.ts";

/** Loaded on demand, so that `sim` does not wait for a bundler and a server. */
export const COMMANDS = new Map<string, () => Promise<{ default: Command }>>([
  ["new", () => import("./new.ts")],
  ["dev", () => import("./dev.ts")],
  ["check", () => import("./check.ts")],
  ["share", () => import("./share.ts")],
  ["export", () => import("./export.ts")],
  ["publish", () => import("./publish.ts")],
  ["play", () => import("./play.ts")],
  ["sim", () => import("./sim.ts")],
  ["verify", () => import("./verify.ts")],
  ["serve", () => import("./serve.ts")],
  ["build", () => import("./build.ts")],
]);
