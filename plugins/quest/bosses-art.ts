// The bosses' pictures. Limbs point left, from a joint at the middle of their right edge.
import { defineSprite, type Sprite } from "dino";

const palette = { k: "ink", w: "paper", y: "accent", r: "danger", p: "rival", s: "deep" };

const sprite = (...pixels: string[]): Sprite => defineSprite({ palette, pixels, scale: 4 });

/** Makes a whole sprite from its left half. */
const mirrored = (half: string): Sprite =>
  sprite(half.replace(/\S+/g, (row) => row + [...row].reverse().join("")));

export const crab = mirrored(`
  ......k..kkkkk
  .....kwkkrrrrr
  ..k.kkrrrrrrrr
  .kwkrrrrrrrrrr
  .kkrryyrrrrrrr
  ..kryrrrrrrrrr
  kkrrrrrrrrrrrr
  kwrrrrrrrrrrrr
  .krrrrkkrrrrrr
  .krrrrkwkkkkkk
  .ksrrrkwwkwwkw
  .ksrrrrkkkkkkk
  ..ksrrrrkwkwwk
  ..kssrrrrkkkkk
  ...ksssrrrrrrr
  ....kkssssssss
  ......kkkkkkkk`);

export const claw = sprite(`
  ...kkkkkk......
  .kkrrrrrrkk....
  krryyyrrrrrk...
  krrrrrrrrrrrk..
  kwkwkkkrrrrrkkk
  .k.k...krrrrkrr
  .......krrrrkss
  ..k.k.krrrrskkk
  .kwkwkrrrrssk..
  .krrrrrrsssk...
  ..kksssssskk...
  ....kkkkkk.....`);

export const leg = sprite(`
  ...kkkkkkk
  .kkrrrkrrr
  kwrrsskkkk
  .kkkkk....`);

export const crown = mirrored(`
  k....k
  kk..ky
  kykkyy
  kywyyr
  kyyyyy
  .kkkkk`);

export const owl = mirrored(`
  kk..........
  kpkk........
  kpppkkkkkkkk
  .kpppppppppp
  .kpppppppppp
  kppppppppppp
  kppppppppppp
  kppppppppppp
  kppppppppppk
  kpppppppppky
  kpppppppppky
  kpppppppppky
  kpppppwwwwwk
  kspppwwwwwww
  ksppwwkwkwww
  .kspwwwkwwkw
  .ksswwwwwwwk
  ..ksswwwwwww
  ...kksswwwww
  .....kkkkkkk`);

export const wing = sprite(`
  kkkkkkkk.......
  kwwppppkkkkk...
  .kkkppppppppkk.
  kwwwpppppppppk.
  .kkkkppsppppppk
  .kwwwppppsppppk
  ..kkkkppppppspk
  ...kwwwpkpppssk
  ....kkkkwwpkkk.
  ........kkk....`);

export const talon = sprite(`
  kkkk...
  .kyykkk
  kyyyyyy
  .kyykkk
  kkkk...`);

export const topHat = mirrored(`
  ..kkkk
  ..kkkk
  ..kkkk
  ..krrr
  kkkkkk`);

/** Glaring, and then hurt. */
export const eye = sprite(
  `
  kkk......
  .kkkkk...
  kwwkkkkk.
  kwwwwwkkk
  kwwwwwwwk
  kwwwwwwwk
  .kwwwwwk.
  ..kkkkk..`,
  `
  ..kkkkk..
  .kwwwwwk.
  kwwkwkwwk
  kwwwkwwwk
  kwwkwkwwk
  kwwwwwwwk
  .kwwwwwk.
  ..kkkkk..`,
);

export const urchin = mirrored(`
  ....k
  .k.kk
  ..kpp
  .kpwp
  kkppp
  .kppp
  ..kpp
  .k.kk
  ....k`);

export const starfish = mirrored(`
  ....k
  ...kr
  kkkkr
  krrrw
  .krww
  ..krr
  .krrk
  .kkk.`);

export const egg = mirrored(`
  ...k
  ..kw
  .kww
  kwww
  krrr
  kwww
  .kww
  ..kk`);

export const feather = sprite(`
  .....kkkkk.
  ..kkkwwrrrk
  kkyyyyyyyk.
  ..kkkwwrrrk
  .....kkkkk.`);

export const arrow = mirrored(`
  ...k
  ..kk
  .kkk
  kkkk
  ...k
  ...k`);
