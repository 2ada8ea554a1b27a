import assert from "node:assert/strict";
import { hosted } from "../server/hosted.ts";
import { heldChecker, hostedGallery, payloadOf, tinyGame } from "../server/gallery/harness.ts";
import { scratch } from "../../scratch.ts";
import { until } from "../../until.ts";
import { assertRefused, dino, dinoIn, follow, start } from "./process.ts";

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
  assert.match(
    stderr,
    /^Sending it with --secret \w{48}\ndino: The gallery refused .*tiny\.ts:5.*\n$/,
  );
});

Deno.test("dino publish says when it has no gallery to publish to", async () => {
  await using bare = await hosted();
  const secret = ["--secret", "s".repeat(48)];
  const file = "plugins/examples/shield.ts";
  await assertRefused(["publish", file], /--to https/);
  await assertRefused(["publish", file, "--to", `${bare.url}elsewhere/`, ...secret], /no gallery/);
  await bare.stop();
  await assertRefused(
    ["publish", file, "--to", bare.url, ...secret],
    /did not answer.*--secret \w{48}/,
  );
});

Deno.test("a publish says its place, one that is killed can be found, and withdrawing says what stays", async () => {
  const checker = heldChecker();
  await using site = await hostedGallery({ checker });
  using folder = scratch();
  folder.write("tiny.ts", tinyGame());
  const { arrived, release } = checker.hold();
  const command = start("publish", `${folder.path}/tiny.ts`, "--to", site.url);
  checker.place = 7;
  const printed = follow(command.stderr);
  const [, secret] = await printed(/--secret (\w+)\n/);
  await arrived;
  await printed(/Number 7 in the queue/);
  command.kill("SIGKILL");
  await Promise.all([command.status, command.stdout.cancel()]);
  release();
  await until(async () => (await site.client.copies(secret)).length > 0);

  const { stdout } = await dino("publish", site.url, "--list", "--secret", secret);
  const [, first, id] = /^(\S+\/p\/(\w+)) public \S+ tiny\n$/.exec(stdout);
  const send = (title, replaces) =>
    site.client.publish({ parcel: payloadOf(tinyGame({ title })), secret, replaces });
  const second = await send("2", { id, secret });
  const unlinked = await send("3", undefined);

  const one = await dino("publish", second.link, "--withdraw", "--secret", secret);
  assert.ok(one.stderr.includes(`2 other versions stay public. The gallery lists ${first} in`));
  const all = await dino(
    "publish",
    unlinked.link,
    "--withdraw",
    "--all-versions",
    "--secret",
    secret,
  );
  assert.equal(all.code, 0, all.stderr);
  const statuses = (await site.client.copies(secret)).map(({ status }) => status);
  assert.deepEqual(statuses, Array(3).fill("withdrawn"));
});

Deno.test("dino publish --unlisted prints a link that the gallery does not list", async () => {
  await using site = await hostedGallery({ checker: heldChecker() });
  using folder = scratch();
  folder.write("tiny.ts", tinyGame());
  const secret = ["--secret", "s".repeat(48)];
  const sent = await dinoIn(
    folder.path,
    "publish",
    "tiny.ts",
    "--to",
    site.url,
    "--unlisted",
    ...secret,
  );
  const link = sent.stdout.trim();
  assert.equal((await site.client.get(link.slice(-12))).unlisted, true, sent.stderr);
  assert.deepEqual((await site.client.list({ q: "tiny" })).plugins, []);
  assert.match((await dino("publish", site.url, "--list", ...secret)).stdout, /^\S+ unlisted /);
  await assertRefused(["publish", "tiny.ts", "--unlisted", "--replaces", link], /does not go with/);
});
