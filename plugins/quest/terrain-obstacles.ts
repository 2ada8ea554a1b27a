/** Each region's obstacles. Those that stand on the ground are the size of the two cacti. */
import { defineSprite } from "dino";
import type { ObstacleKind } from "dino/runner";

export type Obstacles = Record<"small" | "tall" | "hanging", ObstacleKind & { altitude: number }>;

const COLOURS = { k: "ink", w: "paper", r: "danger", a: "accent", g: "leaf", i: "ice", n: "night" };
/** Low enough to hit a dino that runs, and high enough to miss one that ducks. */
const HANGING_ALTITUDE = 30;

/** To keep the source short, a picture is given as its left half. */
function kind(name: string, leftHalf: string, altitude = 0, colours = {}) {
  const pixels = leftHalf.replace(/\S+/g, (row) => row + [...row].reverse().join(""));
  const look = defineSprite({ name, palette: { ...COLOURS, ...colours }, pixels });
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
  ...kkaaa
  ..kawwaa
  ..kkkkkk
  .kawaaaa
  .kaaaaaa
  .kkkkkkk
  kawaaaaa
  kaaaaaak
  kkkkkkkk
  kaaaaakk
  .kaaaaak
  .kkkkkkk
  ..kaaaaa
  ...kaaaa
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
  ...kniw
  ...kniw
  ...kniw
  .k.kniw
  .k.kniw
  kwkkniw
  kwkkniw
  kwiknww
  kwiknww
  kwikniw
  kwikniw
  kwiikiw
  kwiikiw
  kwiikiw
  kwwikiw
  knwiikw
  knwiikw
  knwiikw
  knnwikw
  knnwiik
  knnwiik
  kkkkkkk`;

const SPIKES = `
  kkkkkkkkkk
  kwwwwwwwww
  kwiikwwiiw
  kwiikkwiiw
  kwiikkwiiw
  kwiik.kwiw
  .kwik.kwiw
  .kwik.kwiw
  .kwk..kwiw
  .kwk...kww
  .kwk...kww
  ..k....kww
  ..k.....kw
  ........kw
  ........kw
  ........kw
  .........k`;

const FLAME = `
  .....k
  ....kr
  ....kr
  ...krr
  .k.krr
  krkkra
  krrrra
  krrraa
  krraaa
  kraaaw
  kraaww
  kraaww
  kraaww
  .kraaw
  .kkkkk
  .knnnr
  knnrnr
  knrrnn
  knnann
  kkkkkk`;

const VENT = `
  .....kk
  ....kaw
  ...kraw
  ...kraa
  ..krraa
  ..kkkra
  ..knkra
  ..knnkr
  ..knnkr
  ..knnnr
  ..krnnr
  ..krnna
  ..knrna
  ..knrna
  .knnrnr
  .knnanr
  .knnann
  .knrnnn
  .knrnnr
  .knrnra
  .krnnra
  .krnnrn
  knannrn
  knanrnn
  knrnrnn
  knrnann
  knnrann
  knnrrnr
  knnnrnr
  kkkkkkk`;

export const jungleObstacles: Obstacles = {
  small: kind("toadstool", TOADSTOOL),
  tall: kind("totem", TOTEM),
  hanging: kind("hive", HIVE, HANGING_ALTITUDE, { a: "danger", w: "accent" }),
};

export const glacierObstacles: Obstacles = {
  small: kind("snowman", SNOWMAN),
  tall: kind("ice-spire", SPIRE, 0, { n: "rival" }),
  hanging: kind("icicles", SPIKES, HANGING_ALTITUDE),
};

export const volcanoObstacles: Obstacles = {
  small: kind("flame", FLAME),
  tall: kind("vent", VENT),
  hanging: kind("lava-drips", SPIKES, HANGING_ALTITUDE, { w: "danger", i: "accent" }),
};
