import assert from "node:assert/strict";
import { canLetter } from "../../../../core/frame/mod.ts";
import { outlineOf } from "../../../../site/components/lettering.ts";

Deno.test("each letter of Spanish has a shape of its own", () => {
  const letters = [..."aáeéiíoóuúünñAÁEÉIÍOÓUÚÜNÑ!¡?¿"];
  assert.ok(canLetter(letters.join("")));
  const missing = outlineOf("中");
  assert.equal(new Set([missing, ...letters.map(outlineOf)]).size, letters.length + 1);
});

Deno.test("a text with anything that the font lacks is not lettered", () => {
  for (const text of ["游戏结束", "Победа", "Win 🎉", "Ça va", "Việt"]) {
    assert.equal(canLetter(text), false, text);
  }
});
