import { join } from "node:path";
import { partsOf } from "../../site/app/offline/worker/integrity.ts";
import { type App, hashedPath } from "../../site/build/app.ts";
import { buildPage } from "../../site/build/page.ts";
import { buildServiceWorker } from "../../site/build/precache.ts";
import { ROOT } from "../scratch.ts";

/**
 * The app with `name` as its title, and a new name for its first script. It takes no rebuild.
 * `source` is the project that the app was built from.
 */
export async function anotherBuild(app: App, name: string, source = ROOT): Promise<App> {
  const encode = (text: string) => new TextEncoder().encode(text);
  const [from, to] = [hashedPath(app, "start.js"), `assets/start-${name}.js`];
  const [style, script] = partsOf(new TextDecoder().decode(app.get("index.html"))).slice(-2);
  const template = Deno.readTextFileSync(join(source, "static/index.html"))
    .replace(/<title>[^<]*/, `<title>${name}`);

  const files = new Map(app).set(to, app.get(from)!);
  files.delete(from);
  files.delete("sw.js");
  files.set("index.html", encode(buildPage(template, { style, script: script.replace(from, to) })));
  return files.set("sw.js", encode(await buildServiceWorker(ROOT, files)));
}
