import assert from "node:assert/strict";
import { type App, hashedPath } from "../../../site/build/app.ts";
import { buildApp } from "../../../site/build/mod.ts";
import { builtApp, digests } from "../../built-app.ts";
import { projectCopy } from "../../scratch.ts";

const text = (app: App, path: string) => new TextDecoder().decode(app.get(path));

Deno.test("the same source gives the same bytes, in any folder, with a cache or without", async () => {
  using other = projectCopy({ cold: true });
  assert.deepEqual(digests(await builtApp()), digests(await buildApp(other.path)));
});

Deno.test("lazy modules, workers and files of any size are found and precached", async () => {
  using project = projectCopy();
  project.write("site/app/main.ts", 'console.log("$& </script>"); import("./later.ts");');
  project.write("site/app/later.ts", 'import * as dino from "dino"; console.log("LATER", dino);');
  project.write("site/app/sum.worker.ts", "postMessage(1 as number);");
  project.write("static/big.bin", "x".repeat(3 * 2 ** 20));
  const app = await buildApp(project.path);

  const page = text(app, "index.html");
  assert.ok(page.includes(`import("./${hashedPath(app, "later.js")}")`));
  assert.ok(page.includes('"$& <\\/script>"'));
  assert.doesNotMatch(page, /LATER|unsafe-inline/);
  for (const name of ["later.js", "sum.worker.js", "big.bin"]) {
    assert.ok(text(app, "sw.js").includes(hashedPath(app, name)), name);
  }
});

Deno.test("the build fails, by name, on a link or an import that leads nowhere", async () => {
  using project = projectCopy();
  project.edit("static/index.html", (html) => html.replace("icon.svg", "logo.svg"));
  await assert.rejects(buildApp(project.path), /index\.html links "logo\.svg"/);
  project.write("site/app/main.ts", 'import("./gone.ts");');
  await assert.rejects(buildApp(project.path), /main\.ts:1:\d+: Could not resolve "\.\/gone\.ts"/);
});

Deno.test("each picture is the size that the manifest says", async () => {
  const app = await builtApp();
  const { icons, screenshots } = JSON.parse(text(app, "manifest.webmanifest"));
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const header = new DataView(app.get(src)!.buffer);
    assert.equal(`${header.getUint32(16)}x${header.getUint32(20)}`, sizes, src);
  }
});

Deno.test("the manifest claims to open only the app's own kinds of file", async () => {
  const manifest = JSON.parse(text(await builtApp(), "manifest.webmanifest"));
  const claims = manifest.file_handlers.flatMap(({ accept }) => Object.entries(accept));
  // Linux gives the app each file of a type, and other systems each file with an extension.
  for (const [type] of claims) assert.match(type, /^application\/x-dino-arcade-\w+$/);
  assert.deepEqual(claims.flatMap(([, extensions]) => extensions), [".plugin.txt", ".backup.txt"]);
});
