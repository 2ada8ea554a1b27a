import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../../scratch.ts";
import { assertRefused, dataHome, serving } from "./process.ts";

Deno.test("serve prints an address that answers, holds its port, and stops cleanly", async () => {
  await using server = await serving();
  assert.match(await (await fetch(server.url)).text(), /<canvas/);
  assert.match(await (await fetch(`${server.url}gallery?q=double`)).text(), /Double jump/i);
  assert.ok(existsSync(join(dataHome.path, "dino-arcade/gallery.sqlite")));
  await server.stderr(/ GET \/gallery 200 \d+ms\n/);
  await assertRefused(["serve", "--port", server.port], /Port \d+ is already in use/);
  assert.equal(await server.stop(), 0);
});

Deno.test("a data folder that cannot be made closes the gallery, and not the game", async () => {
  using folder = scratch();
  folder.write("file", "");
  await using server = await serving(["--data", join(folder.path, "file/data")]);
  await server.stderr(/Cannot keep the gallery in .*--data/);
  const status = async (path: string) =>
    (await fetch(server.url + path, { method: "HEAD" })).status;
  const paths = ["", "docs", "healthz", "gallery", "api/v1/plugins"];
  assert.deepEqual(await Promise.all(paths.map(status)), [200, 200, 200, 503, 503]);
  assert.equal(await server.stop(), 0);
});

Deno.test("a port that cannot exist is refused", async () => {
  await assertRefused(["serve", "--port", "65536"], /--port takes a whole number from 0 to 65535/);
});

Deno.test("--host gives a phone an address and a QR code, or says there is no network", async () => {
  await using server = await serving(["--host"]);
  assert.equal((await fetch(server.url, { method: "HEAD" })).status, 200);
  const [notice] = await server.stderr(/need HTTPS|not on a network/);
  if (notice === "need HTTPS") {
    await server.stdout(new RegExp(`http://[\\d.]+:${server.port}/\\n([█▀▄ ]{25,}\\n){13}`));
  }
});
