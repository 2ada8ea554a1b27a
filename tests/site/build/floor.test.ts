import assert from "node:assert/strict";
import { builtApp } from "../../built-app.ts";

/** esbuild lowers syntax to iOS 16.4, but not functions. These are the likeliest that it lacks. */
const TOO_NEW = new RegExp(
  [
    /\.(withResolvers|groupBy|fromAsync|fromBase64|toBase64|isSubsetOf|intersection|bytes)\(/,
    /\b(Promise\.try|AbortSignal\.any|URL\.(parse|canParse)|RegExp\.escape|DisposableStack)\b/,
    /\.(keys|values|entries)\(\)\.(map|filter|some|every|find|forEach|reduce|toArray)\(/,
    /\blight-dark\(/,
  ].map(({ source }) => source).join("|"),
  "g",
);

Deno.test("the app calls nothing that came after iOS 16.4", async () => {
  // What only QuickJS runs is in a .json file, and may use all that QuickJS has.
  const files = [...await builtApp()].filter(([path]) => /\.(html|js|css)$/.test(path));
  const found = files.flatMap(([path, bytes]) =>
    new TextDecoder().decode(bytes).match(TOO_NEW)?.map((name) => `${path}: ${name}`) ?? []
  );
  assert.deepEqual(found, []);
  assert.match("await Promise.withResolvers()", TOO_NEW);
});
