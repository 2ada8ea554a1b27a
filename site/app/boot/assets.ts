/** The styles, pictures and workers that the build gives hashed names, by their own names. */

/** Filled in by site/build/scripts.ts. */
declare const ASSET_PATHS: Readonly<Record<string, string | undefined>>;

export function assetNames(): string[] {
  return Object.keys(ASSET_PATHS);
}

/** The URL of a file in `static/`, or of a `*.worker.ts` under `site/app/`, from its file name. */
export function assetUrl(name: string): string {
  const path = ASSET_PATHS[name];
  if (!path) throw new Error(`The build has no asset called "${name}".`);
  return new URL(path, document.baseURI).href;
}

/** Adds a style sheet from `static/` to the page, and resolves once it applies. */
export function loadStyles(name: `${string}.css`): Promise<void> {
  const href = assetUrl(name);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();

  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.addEventListener("load", () => resolve());
    link.addEventListener("error", () => {
      link.remove();
      reject(new Error(`Cannot load ${href}.`));
    });
  });
}
