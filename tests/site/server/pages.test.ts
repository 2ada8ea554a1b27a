import assert from "node:assert/strict";
import { readLink } from "../../../site/formats/share/mod.ts";
import { GalleryError, MAX_REASON_CHARACTERS } from "../../../site/gallery/mod.ts";
import { hosted } from "./hosted.ts";
import { guestOf, MARKUP, OPERATOR, plugin, sampleGallery, VISITOR } from "./sample-gallery.ts";

const ENTITIES = { amp: "&", lt: "<", quot: '"' };
const unescape = (html) => html.replace(/&(amp|lt|quot);/g, (_, name) => ENTITIES[name]);
const found = (html, pattern) => [...html.matchAll(pattern)].map(([, text]) => unescape(text));
const metadataOf = (html) => unescape(html.replace(/<[^>]*>/g, ""));
const cardsOf = (html) => found(html, /<h2[^>]*><a href="\/p\/(\w+)"/g);

function reader({ ask }) {
  return async (path: string, status = 200): Promise<string> => {
    const answer = await ask(path);
    assert.equal(answer.status, status, path);
    assert.match(answer.headers["content-type"], /^text\/html/, path);
    return answer.body.toString();
  };
}

function report({ url }, id: string, reason: string) {
  const body = new URLSearchParams({ reason });
  return fetch(`${url}p/${id}/report`, { method: "POST", body, redirect: "manual" });
}

Deno.test("with no gallery, each link, anchor and picture of the pages leads somewhere", async () => {
  await using server = await hosted();
  const pages = new Map<string, string>();
  const wanted = new Map([["/about", "the start"]]);
  for (const [address, from] of wanted) {
    const [path, anchor] = address.split("#");
    if (!pages.has(path)) {
      const { status, body } = await server.ask(path);
      assert.equal(status, 200, `${address}, from ${from}`);
      pages.set(path, body.toString());
    }
    if (!/^\/(docs|about)/.test(path)) continue;
    const html = pages.get(path);
    assert.ok(!anchor || html.includes(`id="${anchor}"`), `${address}, from ${from}`);
    assert.doesNotMatch(html, /<script/);
    for (const link of found(html, / (?:href|src)="(\/[^"]*)"/g)) wanted.set(link, path);
  }
  for (const { name } of Deno.readDirSync(new URL("../../../site/docs", import.meta.url))) {
    const page = /^(?!index)(.+)\.md$/.exec(name)?.[1];
    assert.ok(!page || pages.has(`/docs/${page}`), name);
  }

  const [example] = found(pages.get("/docs/first-plugin"), /href="(\/#dino[^"]+)"/g);
  assert.ok(
    metadataOf(pages.get("/docs/first-plugin")).includes(readLink(example).guests[0].source.trim()),
  );
  for (const path of ["/docs/nope", "/docs/constructor", "/gallery"]) {
    assert.match(await reader(server)(path, 404), /Page not found/);
  }
});

Deno.test("the gallery's pages", async (t) => {
  await using sample = await sampleGallery();
  const { gallery, store, add } = sample;
  await using server = await hosted(gallery);
  const read = reader(server);
  const playsOf = async (id) => (await gallery.get(id)).plays;

  const marked = plugin("marked-up", { title: MARKUP, description: MARKUP, author: MARKUP });
  const first = await add("markedupmark", [plugin("helper"), marked]);
  // Too long for a header, however it is packed.
  const noise = crypto.getRandomValues(new Uint8Array(4000)).join();
  const large = await add("largelargela", [plugin("large", {}, `// ${noise}`)], {
    remixOf: first.id,
    replaces: first.id,
  });

  await t.step("a plugin's page has each file, its relatives and its link preview", async () => {
    const html = await read(`/p/${first.id}`);
    assert.deepEqual(
      [...html.matchAll(/<pre.*?<\/pre>/gs)].map(([pre]) => metadataOf(pre)),
      [marked.source, plugin("helper").source],
    );
    assert.match(html, new RegExp(`newer version: <a href="/p/${large.id}"`));
    assert.match(await read(`/p/${large.id}`), new RegExp(`Remixed from <a href="/p/${first.id}"`));

    const tag = (name) => found(html, new RegExp(`"og:${name}" content="([^"]*)"`, "g"))[0];
    assert.deepEqual(
      [tag("url"), tag("title"), tag("description")],
      [`${server.url}p/${first.id}`, MARKUP, MARKUP],
    );
    const { headers } = await server.ask(new URL(tag("image")).pathname);
    assert.equal(headers["content-type"], "image/png");
  });

  await t.step("a stranger's words stay text", async () => {
    const query = encodeURIComponent(MARKUP);
    for (const path of [`/p/${first.id}`, `/p/${large.id}`, `/gallery?q=nothing${query}`]) {
      const html = await read(path);
      assert.ok(metadataOf(html).includes(MARKUP), path);
      assert.doesNotMatch(html, /<marquee/, path);
    }
  });

  await t.step("Play opens the app with the source, and counts only a real visit", async () => {
    const path = `/p/${first.id}/play`;
    await server.ask(path, {}, "HEAD");
    await server.ask(path, { "sec-purpose": "prefetch" });
    assert.equal(await playsOf(first.id), 0);
    const { status, headers } = await server.ask(path);
    assert.deepEqual([status, headers["cache-control"]], [303, "no-store"]);
    assert.ok(headers.location.startsWith(`/?from=${first.id}#`));
    assert.deepEqual(readLink(headers.location).guests, [plugin("helper"), marked].map(guestOf));
    assert.equal(await playsOf(first.id), 1);
  });

  await t.step("Play leaves a large entry for the app to fetch and count", async () => {
    const { headers } = await server.ask(`/p/${large.id}/play`);
    assert.equal(headers.location, `/?from=${large.id}`);
    assert.equal(await playsOf(large.id), 0);
  });

  await t.step("the list shows what the gallery finds, in its order", async () => {
    for (const query of ["", "q=jump", "game=pong", "sort=played", "q=&game=&sort="]) {
      const { plugins } = await gallery.list(new URLSearchParams(query));
      assert.ok(plugins.length > 0, query);
      assert.deepEqual(cardsOf(await read(`/gallery?${query}`)), plugins.map(({ id }) => id));
    }
    assert.match(await read("/gallery?q=zebra&game=pong"), /Nothing for Pong matches “zebra”/);
    await read("/gallery?sort=sideways", 400);
  });

  await t.step("a report reaches the operator, and a refused one keeps its words", async () => {
    const longest = "語\r\n".repeat(MAX_REASON_CHARACTERS / 2 - 1) + "語語";
    const sent = await report(server, large.id, longest);
    await sent.body?.cancel();
    assert.match(await read(sent.headers.get("location")), /Thank you/);
    const [{ id, reason }] = await (await gallery.moderate(OPERATOR, VISITOR)).reports();
    assert.deepEqual([id, reason.replace(/\s/g, "")], [large.id, longest.replace(/\s/g, "")]);

    const tooLong = MARKUP.padEnd(MAX_REASON_CHARACTERS + 1, "x");
    const refused = await report(server, large.id, tooLong);
    assert.equal(refused.status, 400);
    assert.deepEqual(found(await refused.text(), /<textarea[^>]*>([^<]*)</g), [tooLong]);
    const huge = await report(server, large.id, "x".repeat(20 * MAX_REASON_CHARACTERS));
    assert.match(`${huge.status} ${await huge.text()}`, /^413 .*over the limit/s);
  });

  await t.step("an unknown plugin is a 404, and a withdrawn one a 410", async () => {
    await store.withdraw(first.id);
    for (const suffix of ["", "/play"]) {
      assert.match(await read(`/p/nope${suffix}`, 404), /No such plugin/);
      assert.doesNotMatch(await read(`/p/${first.id}${suffix}`, 410), /marquee/);
    }
  });
});

Deno.test("under a public path, paging keeps the search and each link keeps the path", async () => {
  const list = () => Promise.resolve({ plugins: [], next: "a+b" });
  await using server = await hosted({ list, publicUrl: () => "https://example.org/arcade/" });
  const html = await reader(server)("/gallery?q=a%26b&game=pong&sort=played&after=x");
  assert.deepEqual(found(html, /rel="next" href="([^"]*)"/g), [
    "/arcade/gallery?q=a%26b&game=pong&sort=played&after=a%2Bb",
  ]);
  assert.ok(found(html, /href="([^"]*)"/g).includes("/arcade/gallery?q=a%26b&game=pong"));
  for (
    const page of [
      html,
      ...await Promise.all(["/about", "/docs"].map((path) => reader(server)(path))),
    ]
  ) {
    assert.deepEqual(found(page, / (?:href|src|action)="(\/(?!arcade\/)[^"]*)"/g), []);
  }
});

Deno.test("a gallery that is down or rate limited says so in a page", async () => {
  const failing = (code, message) => () =>
    Promise.reject(new GalleryError(code, message, { retryAfterSeconds: 30 }));
  await using server = await hosted({
    list: failing("unavailable", "The database is down."),
    get: failing("rate-limited", "Try again in 30 seconds."),
    publicUrl: ({ url }) => `${url.origin}/`,
  });
  assert.match(await reader(server)("/gallery", 503), /the games still play/);
  assert.match(await reader(server)("/p/any", 429), /Try again in 30 seconds/);
  assert.equal((await server.ask("/p/any")).headers["retry-after"], "30");
});

Deno.test("each page is in the language that its reader asks for, but for the manual", async () => {
  await using sample = await sampleGallery();
  await using server = await hosted(sample.gallery);
  const { id } = await sample.add("spokenspoken", [plugin("spoken")]);
  async function read(path: string, languages: string) {
    const response = await fetch(server.url + path, { headers: { "accept-language": languages } });
    const html = await response.text();
    return { html, lang: /<html lang="(.*?)"/.exec(html)[1], vary: response.headers.get("vary") };
  }

  const readers = {
    "es-MX,es;q=0.9": ["es", "Galería"],
    "en;q=0.5, fr, zh-CN;q=0.8": ["zh-Hans", "作品库"],
    "es;q=0, *, ;;, de": ["en", "Gallery"],
  };
  const paths = ["about", "gallery", `p/${id}`, `p/${id}/reported`, "p/none", "none", "docs/none"];
  // All at once, since one reader's language must not reach another.
  await Promise.all(
    paths.flatMap((path) =>
      Object.entries(readers).map(async ([languages, [tag, gallery]]) => {
        const { html, lang, vary } = await read(path, languages);
        assert.equal(lang, tag, path);
        assert.ok(html.includes(`>${gallery}</a>`), path);
        assert.match(vary, /accept-language/i, path);
      })
    ),
  );
  assert.match((await read("gallery", "zh")).html, /<h1><span class="lettering plain">作品库/);
  assert.equal((await read("docs", "es")).lang, "en");

  const api = await fetch(`${server.url}api/v1/none`, { headers: { "accept-language": "es" } });
  assert.equal((await api.json()).error.message, "The API has nothing at this address.");
});
