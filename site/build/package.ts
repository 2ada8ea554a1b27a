/** npm's `prepare` step: writes the bundled command line and the built app to dist/package/. */

import { join } from "node:path";
import type { Plugin } from "esbuild";
import { bundle } from "./bundler.ts";
import { writeApp } from "./folder.ts";
import { buildDevFiles, buildTypeFiles } from "./authoring/mod.ts";
import { buildApp, PROJECT_ROOT } from "./mod.ts";

const OUT = join(PROJECT_ROOT, "dist/package");

const usePrebuiltApp: Plugin = {
  name: "prebuilt-app",
  setup(build) {
    const path = join(PROJECT_ROOT, "site/build/prebuilt.ts");
    build.onResolve({ filter: /^\.\.\/build\/(mod|live\/mod|sandbox)\.ts$/ }, () => ({ path }));
    const kit = join(PROJECT_ROOT, "site/build/authoring/prebuilt.ts");
    build.onResolve({ filter: /^\.\.\/build\/kit\/mod\.ts$/ }, () => ({ path: kit }));
  },
};

const cli = await bundle(PROJECT_ROOT, {
  entryPoints: ["site/cli/main.ts"],
  platform: "node",
  // Some packages' `main` is a UMD build, whose own `require` calls cannot be bundled.
  mainFields: ["module", "main"],
  target: "esnext",
  splitting: true,
  // Left readable, so that a stack trace from an installed copy is a useful bug report.
  minify: false,
  plugins: [usePrebuiltApp],
});

writeApp(cli.files, join(OUT, "cli"));
writeApp(await buildApp(), join(OUT, "app"));
writeApp(await buildTypeFiles(), join(OUT, "types"));
writeApp(await buildDevFiles(), join(OUT, "dev"));
