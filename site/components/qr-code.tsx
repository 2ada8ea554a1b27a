/** A QR code, drawn as one path so that it is sharp at any size. */
import { encode } from "uqr";
import { t } from "../languages/mod.ts";

/** The blank margin that the standard asks for. */
const QUIET_MODULES = 4;

export function QrCode({ text, label }: { text: string; label?: string }) {
  // A screen has no stains to correct, and the lowest level makes the coarsest code.
  const { data, size } = encode(text, { ecc: "L", border: QUIET_MODULES });
  const squares = data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : ""));
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={label ?? t("QR code of the link")}
      viewBox={`0 0 ${size} ${size}`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
