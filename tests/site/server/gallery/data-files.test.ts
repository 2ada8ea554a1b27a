import assert from "node:assert/strict";
import { hostedGallery, tinyGame } from "./harness.ts";

function payloadWith(levels: string) {
  const source = `import { level } from "./levels.ts"; ${tinyGame({ update: "level()" })}`;
  return { guests: [{ file: "tiny.ts", source, files: [{ file: "levels.ts", source: levels }] }] };
}

Deno.test("an entry's data file is checked, stored and shown, and a change to it is a new version", async () => {
  await using site = await hostedGallery();
  const { client } = site;
  const parcel = payloadWith("export const level = () => 1; // Caves");
  const { id, secret, link } = await client.publish({ parcel });
  assert.deepEqual((await client.get(id)).parcel, parcel);
  assert.match(await (await fetch(link)).text(), /levels\.ts[^]*Caves/);

  const replaces = { id, secret };
  const next = await client.publish({
    parcel: payloadWith("export const level = () => 2;"),
    replaces,
  });
  assert.equal((await client.get(id)).newer.id, next.id);

  const broken = payloadWith("\nexport const level = () => null.rows;");
  const { details: { problems: [{ file, line }] } } = await client.publish({ parcel: broken })
    .catch((error) => error);
  assert.deepEqual({ file, line }, { file: "levels.ts", line: 2 });
});
