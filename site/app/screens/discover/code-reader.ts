/** Reads a QR code from video, since iOS has no `BarcodeDetector`. It loads with the camera. */
import decodeQR from "qr/decode.js";

const canvas = document.createElement("canvas");

/** The text of the code in the present frame, if one can be read. */
export function readCode(video: HTMLVideoElement): string | undefined {
  const { videoWidth: width, videoHeight: height } = video;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || !width) return undefined;
  Object.assign(canvas, { width, height });
  context.drawImage(video, 0, 0);
  try {
    return decodeQR(context.getImageData(0, 0, width, height));
  } catch {
    // Most frames hold no code.
    return undefined;
  }
}
