import type { ComponentChildren } from "preact";
import { type App, hashedPath } from "../../build/app.ts";

interface Props {
  app: App;
  /** The app's path on its host, with a slash at each end. */
  base: string;
  title: string;
  children: ComponentChildren;
}

/** What every page outside the game has round it. Pages need no JavaScript. */
export function Layout({ app, base, title, children }: Props) {
  return (
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Dino Arcade`}</title>
        <link rel="icon" href={`${base}icon.svg`} />
        <link rel="stylesheet" href={base + hashedPath(app, "page.css")} />
      </head>
      <body>
        <main>{children}</main>
      </body>
    </html>
  );
}
