/** The gallery's API, from a request to a real database and back. Plugins are not run. */

import assert from "node:assert/strict";
import { STATUSES } from "../../site/gallery/error.ts";
import { dispatcher } from "../../site/server/dispatch.ts";
import { openGallery } from "../../site/server/gallery/mod.ts";
import { createSite } from "../../site/server/mod.ts";
import { builtApp } from "../built-app.ts";
import { startPostgres } from "../postgres.ts";
import { scratch } from "../scratch.ts";
import type { Dice } from "./dice.ts";
import { anyText, bytesOf, mutateFile, mutateText } from "./mutate.ts";
import { assertClear, type Target } from "./target.ts";

const ROOT = "http://127.0.0.1/api/v1/";
const SECRET = "s".repeat(32);
const OPERATOR = "the-operators-token";

/** In place of the sandbox, which takes seconds. What it says of a plugin is the sender's text. */
const checker = {
  check(_id, { guests: [{ source }] }) {
    const [title, description, author] = [64, 500, 64].map((length) => source.slice(0, length));
    const thumbnail = Uint8Array.of(1);
    return Promise.resolve({ name: "a", game: "runner", title, description, author, thumbnail });
  },
  placeOf: () => undefined,
  close: () => Promise.resolve(),
};

export const gallery: Target = (cleanup) => galleryAt(cleanup);

export const postgresGallery: Target = async (cleanup) =>
  galleryAt(cleanup, await cleanup.use(await startPostgres()).database());

async function galleryAt(cleanup: AsyncDisposableStack, databaseUrl?: string) {
  const app = await builtApp();
  const settings = { databaseUrl, operatorToken: OPERATOR, rateFactor: 1e6 };
  const gallery = openGallery({
    app,
    dataDir: cleanup.use(scratch()).path,
    checker,
    ...settings,
  });
  cleanup.defer(gallery.close);
  const answer = dispatcher(createSite(app, gallery));
  const ids = ["unknown"];

  return async (dice: Dice) => {
    const response = await answer(madeUpRequest(dice, dice.pick(ids)), undefined);
    if (response.status === 308 || response.headers.get("content-type") === "image/png") {
      return true;
    }
    const { error, created, id } = await response.json();
    if (created) ids.push(id);
    assert.equal(response.ok, !error);
    if (!error) return true;
    assert.ok(response.status < 500 && response.status === STATUSES[error.code], error.message);
    assertClear(error.message);
    return false;
  };
}

function madeUpRequest(dice: Dice, id: string): Request {
  const now = (text: string) => dice.oneIn(4) ? mutateText(dice, text) : text;
  const query = { q: `coin ${anyText(dice)}`, game: "runner", sort: "played", after: "played-1-9" };
  const search = Object.entries(query).filter(() => dice.oneIn(2)).map(([k, v]) => [k, now(v)]);
  const parcel = { guests: [{ file: "a.ts", source: anyText(dice) }], seed: dice.below(50) };
  const lineage = dice.pick([{}, { remixOf: id }, { replaces: { id, secret: SECRET } }]);
  const [method, path, body] = dice.pick([
    ["GET", `plugins?${new URLSearchParams(search)}`],
    ["POST", "plugins", { parcel, secret: SECRET, ...lineage }],
    ["POST", `plugins/${id}/reports`, { reason: `Rude. ${anyText(dice)}` }],
    dice.pick([["GET", `plugins/${id}`], ["GET", `plugins/${id}/thumbnail.png`]]),
    dice.pick([["POST", `plugins/${id}/plays`], ["DELETE", `plugins/${id}`]]),
    [dice.pick(["POST", "DELETE", "PUT"]), `plugins/${id}/hidden`],
  ]);
  const header = (text: string) => now(text).replace(/[^ -~]/g, "");
  const url = new URL(ROOT + now(path));
  return new Request(url.href.startsWith(ROOT) ? url : ROOT + path, {
    method,
    headers: {
      "content-type": dice.oneIn(4) ? header("application/json") : "application/json",
      "authorization": header(`Bearer ${dice.pick([SECRET, OPERATOR])}`),
    },
    body: body &&
      (dice.oneIn(2) ? mutateFile : (_, text) => bytesOf(text))(dice, JSON.stringify(body)),
  });
}
