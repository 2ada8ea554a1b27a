/** Writes a replay's file. It is apart from the reader, so that the play screen needs no decoders. */
import type { Replay } from "../../../core/replay/mod.ts";
import { checkReplay } from "./replay-check.ts";
import { withVersionNeeded } from "./replay-version.ts";

/** JSON leaves these as they are, and a file that holds them does not pass for text. */
const CONTROLS = /[\x7f-\x9f]/g;

/** The name ends in `.txt` because Web Share refuses JSON. */
export function makeReplayFile(replay: Replay): { name: string; text: string } {
  const fields = Object.entries(withVersionNeeded(checkReplay(replay))).filter(([, value]) =>
    value !== undefined
  );
  const lines = fields.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  const escape = (control: string) => `\\u00${control.charCodeAt(0).toString(16)}`;
  const text = `{\n${lines.join(",\n").replace(CONTROLS, escape)}\n}\n`;
  return { name: `${replay.game}-${replay.score}.replay.txt`, text };
}
