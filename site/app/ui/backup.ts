import type { Device } from "../state/backup/mod.ts";
import { saveFile, textFile } from "./save.ts";
import type { Outcome } from "./send.ts";

/** Makes a backup and hands it to the device. The outcome says what the file holds or may lack. */
export async function saveBackup(device: Device): Promise<Outcome> {
  const { makeBackup } = await import("../state/backup/mod.ts");
  const backup = await makeBackup(device);
  const { summary, warning } = backup;

  function describe({ kind, text, next }: Outcome): Outcome {
    if (next) return { kind, text, next: { ...next, run: () => next.run().then(describe) } };
    if (warning) return { kind: "problem", text: `${text} ${summary} ${warning}` };
    return { kind, text: `${text} ${summary}` };
  }
  return describe(await saveFile(textFile(backup)));
}
