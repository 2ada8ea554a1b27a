/**
 * The site, as one table of routes that knows no host. host.ts serves it with `Deno.serve`, and
 * fresh.ts with Fresh.
 * @module
 */

export { type Host, type HostOptions, type Listen, listen, loadFreshHost } from "./host.ts";
export { LiveSite } from "./live.ts";
export { streamLog } from "./log.ts";
export type { Site } from "./route.ts";
export { createSite } from "./site.ts";
