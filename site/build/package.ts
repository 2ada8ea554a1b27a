/** npm's `prepare` step: writes the bundled command line and the built app to dist/package/. */

import { join } from "node:path";
import type { Plugin } from "esbuild";
import { bundle } from "./bundler.ts";
import { buildApp, buildDeclarations, buildDevFiles, buildTypeFiles } from "./builders.ts";
import { PROJECT_ROOT, writeApp } from "./folder.ts";

const OUT = join(PROJECT_ROOT, "dist/package");

const usePrebuiltApp: Plugin = {
  name: "prebuilt-app",
  setup(build) {
    const path = join(PROJECT_ROOT, "site/build/prebuilt.ts");
    build.onResolve({ filter: /^\.\/builders\.ts$/ }, () => ({ path }));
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
  // TypeScript then leaves out its own file system, whose `require` a module does not have.
  define: { "process.browser": "true" },
  plugins: [usePrebuiltApp],
});

writeApp(cli.files, join(OUT, "cli"));
writeApp(await buildApp(), join(OUT, "app"));
writeApp(await buildTypeFiles(), join(OUT, "types"));
const declarations = new TextEncoder().encode(JSON.stringify(await buildDeclarations()));
writeApp(new Map([["declarations.json", declarations]]), join(OUT, "checker"));
writeApp(await buildDevFiles(), join(OUT, "dev"));
