/** The pictures of the ground and the sky. */
import { defineSprite } from "dino";

/** Tiles sideways. Actors stand on its top row, and plain `soil` continues below it. */
export const ground = defineSprite({
  name: "ground",
  palette: { "#": "ink", w: "horizon", o: "ground", s: "soil", d: "deep" },
  pixels: `
    ################################################################
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
    oooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo
    ooooooooossoooooooooooooooooosooooooooooooooooooooooooosoooooooo
    oooooooooooooooooooooooooooooooooooooossoooooooooooooooooooooooo
    ooooooooooddddooooooooooooddddooooooooooooooddddddoooooooooooooo
    ddooooddddddddddddooooooddddddddddddooooddddddddddddoooooodddddd
    ddddddddddssssddddddddddddssssddddddddddddddssssssdddddddddddddd
    ssddddssssssssssssddddddssssssssssssddddssssssssssssddddddssssss
    ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
    sssssssssssssdddssssssssssssssssssssssssssssssssdddsssssssssssss
    sssssssssssssssssssssssssssssssssddsssssssssssssssssssssssssssss
    ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
    ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss`,
});

/** A bone, an ammonite, a fish and pebbles, faint so that none looks like an obstacle. */
export const fossil = defineSprite({
  name: "fossil",
  palette: { o: "#c87c55", d: "deep" },
  pixels: [
    `
    ................
    ................
    .oo..........oo.
    .ooo........ooo.
    ..oooooooooooo..
    .oooddddddddooo.
    .ood........doo.
    .dd..........dd.
    ................`,
    `
    .....ooooo......
    ....oo...oo.....
    ...oo.ooo.oo....
    ...oo.o.o.oo....
    ...oo.o...oo....
    ...oo.oooood....
    ...doo.ddd......
    ....doooooooo...
    .....dddddddd...`,
    `
    ................
    .......o........
    o....o.o.o.ooo..
    oo.o.o.o.o.odoo.
    .oooooooooooooo.
    oo.o.o.o.o.oodd.
    o....o.o.o.ooo..
    .......o........
    ................`,
    `
    ................
    ................
    ....ooo.........
    ...ooooo........
    ...ddddd...oo...
    ...........dd...
    .......oo.......
    .......dd.......
    ................`,
  ],
});

/** Tiles sideways, between the top and middle bands of the sky. */
export const skyBlend = defineSprite({
  name: "sky-blend",
  palette: { a: "sky", b: "haze" },
  pixels: `
    aaba
    aaaa
    baba
    abab
    bbbb
    abbb`,
});

/** Tiles sideways, between the middle and lowest bands of the sky. */
export const hazeBlend = defineSprite({
  name: "haze-blend",
  palette: { a: "haze", b: "horizon" },
  pixels: `
    aaba
    aaaa
    baba
    abab
    bbbb
    abbb`,
});
