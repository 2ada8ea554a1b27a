/** Puts a site on a port with `Deno.serve`. */

import { dispatcher, type Handler } from "./dispatch.ts";
import { type Log, logged } from "./log.ts";
import type { Site } from "./route.ts";

/** How long requests in flight get to finish, once the server is told to stop. */
const GRACE_MS = 3000;

export interface HostOptions {
  readonly hostname: string;
  readonly port: number;
  readonly log?: Log;
}

export interface Host {
  readonly port: number;
  /** Takes no more requests, and resolves when those in flight are answered or out of time. */
  stop(): Promise<void>;
}

export type Listen = (site: Site, options: HostOptions) => Host;

export const listen: Listen = (site, options) => serveRequests(dispatcher(site), options);

/** The address is computed, so that no type check, bundle or install follows it to JSR. */
export async function loadFreshHost(): Promise<Listen> {
  const host: { listen: Listen } = await import(new URL("fresh.ts", import.meta.url).href);
  return host.listen;
}

export function serveRequests(
  handler: Handler<Deno.ServeHandlerInfo>,
  { hostname, port, log }: HostOptions,
): Host {
  // For pages and JSON. Files are compressed already, once and harder.
  const options = { hostname, port, automaticCompression: true, onListen() {} };
  const server = Deno.serve(options, log ? logged(handler, log) : handler);
  return {
    port: server.addr.port,
    async stop() {
      const graceOver = Promise.withResolvers<void>();
      const timer = setTimeout(graceOver.resolve, GRACE_MS);
      await Promise.race([server.shutdown(), graceOver.promise]);
      clearTimeout(timer);
    },
  };
}
