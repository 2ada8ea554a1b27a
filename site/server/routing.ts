/** Finds a request's routes by Fresh's rule: one path owns it, and a literal path beats a pattern. */

import type { Context, Route } from "./route.ts";

export interface Match {
  /** One for each method that the path takes. */
  readonly routes: readonly Route[];
  readonly params: Context["params"];
}

const PATTERN_SYNTAX = /[*:{}+?()]/;

export function routeFinder(table: readonly Route[]): (url: URL) => Match | undefined {
  const byPath = Map.groupBy(table, ({ path }) => path);
  const patterns = [...byPath]
    .filter(([path]) => PATTERN_SYNTAX.test(path))
    .map(([pathname, routes]) => ({ pattern: new URLPattern({ pathname }), routes }));

  return (url) => {
    const literal = !PATTERN_SYNTAX.test(url.pathname) && byPath.get(url.pathname);
    if (literal) return { routes: literal, params: {} };
    for (const { pattern, routes } of patterns) {
      const groups = pattern.exec(url.href)?.pathname.groups;
      if (!groups) continue;
      const decoded = Object.entries(groups).map(([name, text]) => [name, decodeURI(text ?? "")]);
      return { routes, params: Object.fromEntries(decoded) };
    }
  };
}
