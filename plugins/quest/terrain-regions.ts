/** The regions, in the order in which they come round. */
import type { Song } from "dino";
import * as kinds from "./terrain-obstacles.ts";
import * as art from "./terrain-scenery.ts";
import * as songs from "./terrain-songs.ts";

export interface Region {
  readonly name: string;
  readonly title: string;
  readonly seconds: number;
  readonly song: Song;
  /** The desert has neither of these, since it is the runner's own. */
  readonly scenery?: art.Scenery;
  readonly obstacles?: kinds.Obstacles;
}

export const REGIONS: readonly Region[] = [
  { name: "desert", title: "Cactus Desert", seconds: 21, song: songs.desertSong },
  {
    name: "jungle",
    title: "Totem Jungle",
    seconds: 45,
    song: songs.jungleSong,
    scenery: art.jungleScenery,
    obstacles: kinds.jungleObstacles,
  },
  {
    name: "glacier",
    title: "Frosty Glacier",
    seconds: 55,
    song: songs.glacierSong,
    scenery: art.glacierScenery,
    obstacles: kinds.glacierObstacles,
  },
];

export function regionAt(level: number): Region {
  return REGIONS[level % REGIONS.length];
}
