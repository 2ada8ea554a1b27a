import { delimiter, dirname } from "node:path";
import { projectCopy } from "../../scratch.ts";
import { assertDinoWorks, install, pack } from "./installed.ts";

// It borrows this checkout's packages and this Deno. installs.ts starts from nothing.
Deno.test("npm pack gives a dino that works in any folder, and leaves its install alone", async () => {
  using project = projectCopy();
  using installed = await install(await pack(project.path), "--omit=optional");
  const path = dirname(Deno.execPath()) + delimiter + Deno.env.get("PATH");
  await assertDinoWorks(installed.path, path);
});
