/** A built app, held in memory: the server sends it, and `dino build` writes it out. */

export type Bytes = Uint8Array<ArrayBuffer>;

/** Files by their path from the app's root, with forward slashes. */
export type App = ReadonlyMap<string, Bytes>;

/** Each file in this folder has a hash of its content in its name, so it never changes. */
export const HASHED_FOLDER = "assets";

export function isHashed(path: string): boolean {
  return path.startsWith(`${HASHED_FOLDER}/`);
}

/** Where a file of `static/` went: `page.css` gives `assets/page-7XQ2ZK4M.css`. */
export function hashedPath(app: App, name: string): string {
  const path = [...app.keys()].find((path) => isHashed(path) && nameOf(path) === name);
  if (!path) throw new BuildError(`The app has no file made from static/${name}.`);
  return path;
}

/** Each name that `hashedPath` takes. */
export function assetNames(app: App): string[] {
  return [...app.keys()].filter(isHashed).map(nameOf);
}

function nameOf(hashedPath: string): string {
  return hashedPath.slice(HASHED_FOLDER.length + 1).replace(/-\w+(\.\w+)$/, "$1");
}

/** A fault in what is being built or where it is going. The message is one line. */
export class BuildError extends Error {
  override name = "BuildError";
}
