/** The headers that every answer carries, and which pages may post here, whichever the host. */

/** The one directive that a `<meta>` policy cannot give. */
export const FRAMING_POLICY = "frame-ancestors 'self'";

export const SECURITY_HEADERS = {
  // It binds the server's pages, and workers, which take their policy from their own response.
  "content-security-policy":
    `default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; ${FRAMING_POLICY}`,
  "cross-origin-opener-policy": "same-origin",
  // Under `no-referrer` a form's Origin is "null", which cannot be told from a stranger's.
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
} as const;

/** Adds each header that the route has not set for itself. */
export function secured(response: Response): Response {
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) {
    if (!response.headers.has(name)) response.headers.set(name, value);
  }
  return response;
}

/** The scheme is not compared, since behind a proxy that ends TLS this server sees only HTTP. */
export function isOwnOrigin(origin: string, { url }: { url: URL }): boolean {
  return URL.parse(origin)?.host === url.host;
}

/** Whether a browser sent this for another site's page. Other clients send neither header. */
export function isCrossSite({ headers }: Request, url: URL): boolean {
  const [relation, origin] = [headers.get("sec-fetch-site"), headers.get("origin")];
  if (relation === "same-origin" || relation === "none") return false;
  return origin === null ? relation !== null : !isOwnOrigin(origin, { url });
}
