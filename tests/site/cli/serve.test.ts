import assert from "node:assert/strict";
import { assertRefused, serving } from "./process.ts";

Deno.test("serve prints an address that answers, holds its port, and stops cleanly", async () => {
  await using server = await serving();
  assert.match(await (await fetch(server.url)).text(), /<canvas/);
  await assertRefused(["serve", "--port", server.port], /Port \d+ is already in use/);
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
