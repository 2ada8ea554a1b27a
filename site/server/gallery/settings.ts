/** What an operator can set, and how it is read from the environment. */

export interface GallerySettings {
  /** A PostgreSQL database, in place of SQLite in the data folder. */
  readonly databaseUrl?: string;
  /** The site's root as the world sees it, ending in a slash. Default: each request's own. */
  readonly publicUrl?: string;
  /** Without one, nobody can moderate. */
  readonly operatorToken?: string;
  /** How many proxies in front of the server add to `X-Forwarded-For`. Default: none. */
  readonly proxyHops?: number;
  /** Multiplies each rate limit, for a school or an event that shares one address. */
  readonly rateFactor?: number;
}

export class SettingError extends Error {
  override readonly name = "SettingError";
}

const TOKEN = /^[\w.~+/=-]{16,}$/;

/** A variable that is empty counts as not set. */
export function readSettings(env: Pick<Deno.Env, "get"> = Deno.env): GallerySettings {
  const text = (name: string) => env.get(name)?.trim() || undefined;

  function wholeNumber(name: string, min: number): number | undefined {
    const value = text(name);
    if (value === undefined) return undefined;
    if (/^\d{1,9}$/.test(value) && Number(value) >= min) return Number(value);
    throw new SettingError(`${name} takes a whole number from ${min} up, not "${value}".`);
  }

  const operatorToken = text("DINO_OPERATOR_TOKEN");
  if (operatorToken && !TOKEN.test(operatorToken)) {
    throw new SettingError("DINO_OPERATOR_TOKEN takes 16 or more letters and digits, no spaces.");
  }
  const databaseUrl = text("DATABASE_URL");
  if (databaseUrl && !/^postgres(ql)?:\/\//i.test(databaseUrl)) {
    throw new SettingError("DATABASE_URL must start with postgres://. Unset it to use SQLite.");
  }
  const publicUrl = text("DINO_PUBLIC_URL");
  return {
    databaseUrl,
    operatorToken,
    publicUrl: publicUrl && siteRoot(publicUrl),
    proxyHops: wholeNumber("DINO_PROXY_HOPS", 0),
    rateFactor: wholeNumber("DINO_RATE_FACTOR", 1),
  };
}

function siteRoot(text: string): string {
  const url = URL.parse(text);
  if (url?.protocol === "https:" || url?.protocol === "http:") {
    return url.origin + url.pathname.replace(/\/*$/, "/");
  }
  throw new SettingError(
    `DINO_PUBLIC_URL takes an address such as https://example.org/, not "${text}".`,
  );
}
