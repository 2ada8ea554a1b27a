/** Each region's obstacles. Those that stand on the ground are the size of the two cacti. */
import { defineSprite } from "dino";
import type { ObstacleKind } from "dino/runner";

export type Obstacles = Record<"small" | "tall" | "hanging", ObstacleKind & { altitude: number }>;

const COLOURS = { k: "ink", w: "paper", r: "danger", a: "accent", g: "leaf", i: "rival" };
/** Low enough to hit a dino that runs, and high enough to miss one that ducks. */
const HANGING_ALTITUDE = 30;

/** A picture is given as its left half. */
function kind(name: string, leftHalf: string, altitude = 0) {
  const pixels = leftHalf.replace(/\S+/g, (row) => row + [...row].reverse().join(""));
  const look = defineSprite({ name, palette: COLOURS, pixels });
  return { name, w: look.w, h: look.h, altitude, weight: 0, look };
}

const TOADSTOOL = `
  ....kk
  ..kkrr
  .krrrw
  .krwrr
  krrwwr
  krrrrr
  kwrrrr
  kwwrrw
  krrrrw
  .kkkkk
  ...kaa
  ...kww
  ...kww
  ..kwww
  ..kkkw
  ...kww
  ...kww
  ...kww
  ..kwww
  ..kaww`;

const TOTEM = `
  k....kk
  kk..kgg
  kgk.kgg
  kggkkgg
  .kggkgg
  .kkkkkk
  kaaaaaa
  krrrrrr
  krkkkrr
  krwwkrr
  krwkkra
  krrrrra
  krrrraa
  krkkkkk
  krkwkwk
  krkkkkk
  krkkwkw
  krrkkkk
  krrrrrr
  .kkkkkk
  .kaagga
  .kgaagg
  .kkkkkk
  .krrrrr
  .krwkrr
  .krrrra
  .krrkkk
  .krrrrr
  kkkkkkk
  kaaaaaa`;

const HIVE = `
  ......kg
  .....kkk
  ...kkrrr
  ..kraarr
  ..kkkkkk
  .krarrrr
  .krrrrrr
  .kkkkkkk
  krarrrrr
  krrrrrrk
  kkkkkkkk
  krrrrrkk
  .krrrrrk
  .kkkkkkk
  ..krrrrr
  ...krrrr
  ....kkkk`;

const SNOWMAN = `
  ...kkk
  ...krr
  ...krr
  .kkkkk
  ..kwww
  .kwwww
  .kwkww
  .kwwwa
  ..kwww
  .krrrr
  .krrrr
  .kwwww
  kwwwwk
  kwwwww
  kwwwww
  kwwwwk
  kiwwww
  kiiwww
  .kiiii
  ..kkkk`;

const SPIRE = `
  ......k
  .....kw
  .....kw
  .....kw
  ....kiw
  ....kiw
  ....kiw
  ....kiw
  ...kiiw
  ...kiiw
  ...kiiw
  .k.kiiw
  .k.kiiw
  kwkkiiw
  kwkkiiw
  kwikiww
  kwikiww
  kwikiiw
  kwikiiw
  kwiikiw
  kwiikiw
  kwiikiw
  kwwikiw
  kiwiikw
  kiwiikw
  kiwiikw
  kiiwikw
  kiiwiik
  kiiwiik
  kkkkkkk`;

const ICICLES = `
  kkkkkkkkkk
  kiwwwwwwww
  kiiikiwiiw
  kiiikkiiiw
  kiiikkiiiw
  kiiik.kiiw
  .kiik.kiiw
  .kiik.kiiw
  .kik..kiiw
  .kik...kiw
  .kik...kiw
  ..k....kiw
  ..k.....ki
  ........ki
  ........ki
  ........ki
  .........k`;

export const jungleObstacles: Obstacles = {
  small: kind("toadstool", TOADSTOOL),
  tall: kind("totem", TOTEM),
  hanging: kind("hive", HIVE, HANGING_ALTITUDE),
};

export const glacierObstacles: Obstacles = {
  small: kind("snowman", SNOWMAN),
  tall: kind("ice-spire", SPIRE),
  hanging: kind("icicles", ICICLES, HANGING_ALTITUDE),
};
