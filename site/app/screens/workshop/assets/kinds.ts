/** The kinds of definition that have an editor. */
import { t } from "../../../../languages/mod.ts";
import type { IconName } from "../../../ui/mod.ts";
import type { AssetEditor } from "./asset.ts";

export interface Kind {
  /** The function of `"dino"` that makes one. */
  readonly callee: string;
  /** Another that its starter calls. */
  readonly alsoImports?: string;
  readonly icon: IconName;
  /** `noun` names the kind, and `edit` is what its mark does. */
  words(): { noun: string; edit: string };
  /** What a new one's `const` is called. */
  readonly name: string;
  /** The object that a new one is made with. */
  readonly starter: string;
  load(): Promise<AssetEditor>;
}

const lines = (rows: readonly string[]) => `\`${rows.map((row) => `\n    ${row}`).join("")}\``;
const blank = (w: number, h: number): string[] => Array(h).fill(".".repeat(w));

export const KINDS = {
  sprite: {
    callee: "defineSprite",
    icon: "pencil",
    words: () => ({ noun: t("Sprite"), edit: t("Edit the sprite") }),
    name: "sprite",
    starter: `{
  palette: { k: "ink", w: "paper", h: "hero", a: "accent", d: "danger", l: "leaf" },
  pixels: ${lines(blank(12, 12))},
}`,
    load: async () => (await import("./editors.ts")).sprite,
  },
  map: {
    callee: "defineMap",
    icon: "flag",
    words: () => ({ noun: t("Map"), edit: t("Edit the map") }),
    name: "level",
    starter: `{
  size: 24,
  tiles: {
    "#": { look: "soil", solid: true },
    "-": { look: "leaf", oneWay: true },
    P: { look: "hero", marker: true },
  },
  rows: ${lines([...blank(24, 8), "..P".padEnd(24, "."), "#".repeat(24)])},
}`,
    load: async () => (await import("./editors.ts")).map,
  },
  sound: {
    callee: "defineSound",
    icon: "sound",
    words: () => ({ noun: t("Sound"), edit: t("Edit the sound") }),
    name: "sound",
    starter: "{ pitch: [988, 1319], seconds: 0.18, volume: 0.3 }",
    load: async () => (await import("./editors.ts")).sound,
  },
  song: {
    callee: "defineSong",
    alsoImports: "defineSound",
    icon: "music",
    words: () => ({ noun: t("Song"), edit: t("Edit the song") }),
    name: "song",
    starter: `{
  bpm: 120,
  tracks: [
    {
      sound: defineSound({ pitch: 659, seconds: 0.2, volume: 0.2 }),
      notes: \`C5 . E5 . G5 - . . | . . . . . . . .\`,
    },
  ],
}`,
    load: async () => (await import("./editors.ts")).song,
  },
} satisfies Record<string, Kind>;

export type AssetKind = keyof typeof KINDS;
