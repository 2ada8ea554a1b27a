import { saveFile, textFile } from "../share/save.ts";
import type { Outcome } from "../share/send.ts";
import { type Keeper, makeBackup } from "./mod.ts";

/** Makes a backup and hands it to the device. The outcome says what the file holds or may lack. */
export async function saveBackup(keeper: Keeper): Promise<Outcome> {
  const backup = await makeBackup(keeper);
  const { summary, warning } = backup;

  function describe({ kind, text, next }: Outcome): Outcome {
    if (next) return { kind, text, next: { ...next, run: () => next.run().then(describe) } };
    if (warning) return { kind: "problem", text: `${text} ${summary} ${warning}` };
    return { kind, text: `${text} ${summary}` };
  }
  return describe(await saveFile(textFile(backup)));
}
