/**
 * A camera for tests, which sees what another page's share sheet shows.
 *
 * ```ts
 * const camera = await fakeCamera(reader.page);
 * // Open the share sheet on the sender, and Scan a code on the reader. Then:
 * await camera.film(sender.page);
 * ```
 */
import type { Page } from "playwright-core";

/** The code on an open share sheet, as it is drawn now. */
export function shownCode(sender: Page): Promise<string> {
  return sender.locator("dialog.share .qr-code").evaluate((svg) =>
    new XMLSerializer().serializeToString(svg)
  );
}

/** Call it once the page has loaded, and before it opens the scanner. */
export async function fakeCamera(reader: Page) {
  await reader.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    globalThis.cameraScene = canvas.getContext("2d");
    navigator.mediaDevices.getUserMedia = () => Promise.resolve(canvas.captureStream());
  });

  /** Holds up one picture from `shownCode`: a little askew, and with less contrast than a screen. */
  function hold(svg: string): Promise<void> {
    return reader.evaluate(async (svg) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      const scene = globalThis.cameraScene;
      scene.reset();
      scene.fillStyle = "#777";
      scene.fillRect(0, 0, 640, 480);
      scene.globalAlpha = 0.8;
      scene.rotate(0.05);
      scene.drawImage(image, 130, 20, 400, 400);
    }, svg);
  }

  return {
    hold,
    /** Keeps the sender's code in view, animated or not, until the reader's scanner has closed. */
    async film(sender: Page): Promise<void> {
      const viewfinder = reader.locator(".viewfinder");
      await viewfinder.waitFor();
      let isOver = false;
      const closed = viewfinder.waitFor({ state: "detached" }).finally(() => isOver = true);
      async function follow() {
        let last;
        while (!isOver) {
          const svg = await shownCode(sender);
          if (svg !== last) await hold(last = svg);
          await sender.evaluate(() => new Promise(requestAnimationFrame));
        }
      }
      await Promise.all([closed, follow()]);
    },
  };
}
