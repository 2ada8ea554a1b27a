/** Reads a picture's file, with the browser's own decoders. */
import { t } from "../../../../../languages/mod.ts";
import type { Pixels } from "./quantise.ts";

const MAX_FILE_MEGABYTES = 30;
/** Four times the largest sprite. More would only cost memory. */
const MAX_SIDE_PX = 1024;

export async function decodePicture(file: File): Promise<Pixels> {
  const { name } = file;
  if (file.size > MAX_FILE_MEGABYTES * 1e6) {
    throw new Error(
      t("{name} is over {max} MB. Choose a smaller picture.", { name, max: MAX_FILE_MEGABYTES }),
    );
  }
  const bitmap = await createImageBitmap(file).catch((cause) => {
    const message = t("Cannot read {name} as a picture. Try a PNG, JPEG, GIF or WebP.", { name });
    throw new Error(message, { cause });
  });
  const scale = Math.min(1, MAX_SIDE_PX / Math.max(bitmap.width, bitmap.height));
  const [w, h] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const context = new OffscreenCanvas(w, h).getContext("2d");
  if (!context) throw new Error(t("This device has no memory left for the picture."));
  context.drawImage(bitmap, 0, 0, w, h);
  bitmap.close();
  return context.getImageData(0, 0, w, h);
}
