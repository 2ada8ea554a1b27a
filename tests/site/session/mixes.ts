/** Mixes and guests to test with. */
import { loadPlugin } from "../../../plugins/mod.ts";
import { type Mix, mixOfPayload, resolveMix } from "../../../site/session/mod.ts";

export const NO_GUESTS = { named: [], all: [] };

/** The plugins of a run with these built-in ones on, in the game that they need. */
export async function pluginsWith(...names: string[]) {
  const named = await Promise.all(names.map(loadPlugin));
  const mix = await mixOfPayload({ guests: [] }, { named, all: [] });
  return (await resolveMix({ ...mix, skin: undefined })).plugins;
}

export async function namesIn(mix: Mix) {
  return (await resolveMix(mix)).plugins.map(({ name }) => name);
}

/** A guest's manifest, as the sandbox would give it. */
export function manifest(name: string, more = {}) {
  return { name, guest: { file: `${name}.ts`, source: `// ${name}` }, imports: [], ...more };
}

/** Stands in for a sandbox that knows these guests. */
export function describing(...manifests) {
  const find = ({ file }) => manifests.find(({ guest }) => guest.file === file);
  return () => ({ describe: (guests) => Promise.resolve(guests.map(find)) });
}
