import assert from "node:assert/strict";
import { hosted } from "../server/hosted.ts";
import { hostedGallery, tinyGame } from "../server/gallery/rig.ts";
import { scratch } from "../../scratch.ts";
import { assertRefused, dinoIn } from "./process.ts";

const MOD = `import tiny from "./tiny.ts";
export default { name: "tiny-mod", requires: [tiny] };
`;

Deno.test("dino publish prints a link, and its secret replaces and withdraws the entry", async () => {
  await using site = await hostedGallery();
  using folder = scratch();
  const publish = (...args: string[]) => dinoIn(folder.path, "publish", ...args);
  const [original] = (await site.client.list()).plugins;

  folder.write("tiny.ts", tinyGame());
  const first = await publish("tiny.ts", "--to", site.url, "--remix-of", original.id);
  assert.match(first.stdout, new RegExp(`^${site.url}p/[a-z\\d]{12}\n$`), first.stderr);
  const link = first.stdout.trim();
  const [, secret] = /^Secret: (\w+)$/m.exec(first.stderr)!;

  folder.write("mod.ts", MOD);
  const second = await publish("mod.ts", "--replaces", link, "--secret", secret);
  const { remixOf, newer } = await site.client.get(link.slice(-12));
  assert.deepEqual([remixOf?.id, second.stdout], [original.id, `${site.url}p/${newer?.id}\n`]);
  const { parcel } = await site.client.get(newer!.id);
  assert.deepEqual(parcel.guests.map(({ file }) => file), ["tiny.ts", "mod.ts"]);

  const withdrawn = await publish(link, "--withdraw", "--secret", secret);
  assert.deepEqual([first.code, second.code, withdrawn.code, withdrawn.stdout], [0, 0, 0, ""]);
  await assert.rejects(site.client.get(link.slice(-12)), { code: "gone" });

  folder.write("tiny.ts", tinyGame({ update: "(" }));
  const { code, stdout, stderr } = await publish("tiny.ts", "--to", site.url);
  assert.deepEqual([code, stdout], [1, ""]);
  assert.match(stderr, /^dino: The gallery refused .*tiny\.ts:5.*\n$/);
});

Deno.test("dino publish says when it has no gallery to publish to", async () => {
  await using bare = await hosted();
  const file = "plugins/examples/shield.ts";
  await assertRefused(["publish", file], /--to https/);
  await assertRefused(["publish", file, "--to", `${bare.url}elsewhere/`], /no gallery/);
  await bare.stop();
  await assertRefused(["publish", file, "--to", bare.url], /did not answer.*--secret \w{48}/);
});
