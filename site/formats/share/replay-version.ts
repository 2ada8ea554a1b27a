import type { Replay } from "../../../core/replay/mod.ts";
import { versionNeeded } from "./needs.ts";

/** The replay, as version 2 if its plugins need more than the first release. */
export function withVersionNeeded(replay: Replay): Replay {
  const { version, guests, plugins } = replay;
  const builtIn = plugins.filter(({ file }) => file === undefined).map(({ name }) => name);
  return version === 1 && versionNeeded({ guests, builtIn }) > 1
    ? { ...replay, version: 2 }
    : replay;
}
