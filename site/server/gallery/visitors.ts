/** Where a request came from, and where it was sent, as far as the settings trust its headers. */
import { isIPv4, isIPv6 } from "node:net";
import type { Visitor } from "./gallery.ts";
import type { GallerySettings } from "./settings.ts";

/** An IPv4 address, or an IPv6 /64, since one household is given a whole one. */
export function networkOf({ req, info }: Visitor, { proxyHops = 0 }: GallerySettings): string {
  const peer = info && "hostname" in info.remoteAddr ? info.remoteAddr.hostname : "";
  // Each proxy appends its own peer. Whatever stands before theirs is the visitor's invention.
  const forwarded = proxyHops > 0 && req.headers.get("x-forwarded-for")?.split(",").at(-proxyHops);
  return readNetwork(forwarded || "") ?? readNetwork(peer) ?? "unknown";
}

export function siteRootOf({ req, url }: Visitor, settings: GallerySettings): string {
  if (settings.publicUrl) return settings.publicUrl;
  const scheme = req.headers.get("x-forwarded-proto")?.split(",")[0].trim().toLowerCase();
  return `${settings.proxyHops && scheme === "https" ? "https:" : url.protocol}//${url.host}/`;
}

function readNetwork(text: string): string | undefined {
  // Some proxies add the port, and a link-local address has a zone.
  const address = text.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2").split("%")[0];
  if (isIPv4(address)) return address;
  const url = isIPv6(address) && URL.parse(`http://[${address}]/`);
  if (!url) return undefined;

  const [head, tail = []] = url.hostname.slice(1, -1).split("::")
    .map((half) => half.split(":").filter((group) => group));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  const isMappedIPv4 = groups.slice(0, 6).join(":") === "0:0:0:0:0:ffff";
  if (!isMappedIPv4) return `${groups.slice(0, 4).join(":")}::/64`;
  return groups.slice(6).map((group) => parseInt(group, 16))
    .flatMap((pair) => [pair >> 8, pair & 0xff]).join(".");
}
