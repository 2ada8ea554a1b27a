/** What the commands that serve have in common: a port, and waiting to be told to stop. */

import { type Host, type HostOptions, listen, type Site } from "../server/mod.ts";
import { UsageError, wholeNumber } from "./command.ts";

export const DEFAULT_PORT = 8000;
const HIGHEST_PORT = 65535;

export const PORT_FLAG = { value: "N", help: `The port (${DEFAULT_PORT}). 0 picks a free one.` };

export function parsePort(text = `${DEFAULT_PORT}`): number {
  return wholeNumber("--port", text, { max: HIGHEST_PORT });
}

export function openPort(site: Site, options: HostOptions, host = listen): Host {
  try {
    return host(site, options);
  } catch (error) {
    const refuse = (why: string) =>
      new UsageError(`Port ${options.port} ${why}. Choose another with --port.`);
    if (error instanceof Deno.errors.AddrInUse) throw refuse("is already in use");
    if (error instanceof Deno.errors.PermissionDenied) throw refuse("is not open to this user");
    throw error;
  }
}

export function stopSignal(): Promise<void> {
  const signals: Deno.Signal[] = ["SIGINT", Deno.build.os === "windows" ? "SIGBREAK" : "SIGTERM"];
  return new Promise((resolve) => {
    for (const signal of signals) Deno.addSignalListener(signal, resolve);
  });
}
