import type { ComponentChildren } from "preact";
import { hashedPath } from "../../build/mod.ts";
import { language, t } from "../../languages/mod.ts";
import { Lettering } from "./lettering.tsx";
import { at, type Site } from "./site.ts";

const NAME = "Dino Arcade";

/** What a chat app shows of a link. Its addresses must be absolute. */
export interface Preview {
  readonly url: string;
  readonly image: string;
  readonly imageAlt: string;
}

interface Props {
  site: Site;
  title: string;
  description?: string;
  preview?: Preview;
  /** Asks search engines to leave the page out. */
  unlisted?: boolean;
  /** The path of the part of the site that the page is in. */
  section?: string;
  /** The class of `main`. */
  kind: string;
  children: ComponentChildren;
}

/** What every page outside the game has round it. Pages need no JavaScript. */
export function Layout(props: Props) {
  const { site, title, description, preview, unlisted, section, kind, children } = props;
  const links = sectionsOf(site).map(({ path, label }) => (
    <a key={path} href={at(site, path)} aria-current={path === section ? "true" : undefined}>
      {label}
    </a>
  ));
  return (
    <html lang={language.value.tag}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta name="theme-color" content="#f9ad8a" media="(prefers-color-scheme: light)" />
        <meta name="theme-color" content="#2e2350" media="(prefers-color-scheme: dark)" />
        <title>{`${title} · ${NAME}`}</title>
        {description && <meta name="description" content={description} />}
        {unlisted && <meta name="robots" content="noindex" />}
        {preview && <PreviewTags {...preview} title={title} description={description} />}
        <link rel="icon" href={at(site, "icon.svg")} />
        <link rel="apple-touch-icon" href={at(site, "icons/192.png")} />
        <link rel="manifest" href={at(site, "manifest.webmanifest")} />
        <link rel="stylesheet" href={at(site, hashedPath(site.app, "page.css"))} />
      </head>
      <body>
        <header class="masthead">
          <a class="skip button" href="#content">{t("Skip to the content")}</a>
          <a class="brand" href={at(site)}>
            <img src={at(site, "icon.svg")} alt="" width="36" height="36" />
            <Lettering text={NAME} />
          </a>
          {links.length > 0 && <nav aria-label={t("Site")}>{links}</nav>}
          <a class="button" href={at(site)}>{t("Arcade")}</a>
        </header>
        <main id="content" class={kind}>{children}</main>
        <footer class="ground">
          <p>{t("Dino Arcade plays offline, and has no accounts, adverts or cookies.")}</p>
          {language.value.machineMade && <p>{t("This page was translated by a machine.")}</p>}
          {links.length > 0 && (
            <p>
              <a href={at(site, "about#install")}>{t("Install it")}</a>
              <a href={at(site, "docs/first-plugin")}>{t("Write a plugin")}</a>
              <a href={at(site, "docs/hosting")}>{t("Host your own")}</a>
            </p>
          )}
        </footer>
      </body>
    </html>
  );
}

function sectionsOf({ gallery, appOnly }: Site): { path: string; label: string }[] {
  if (appOnly) return [];
  return [
    ...gallery ? [{ path: "gallery", label: t("Gallery") }] : [],
    { path: "docs", label: t("Manual") },
    { path: "about", label: t("About") },
  ];
}

function PreviewTags(props: Preview & { title: string; description?: string }) {
  const { url, image, imageAlt, title, description } = props;
  return (
    <>
      <link rel="canonical" href={url} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={NAME} />
      <meta property="og:url" content={url} />
      <meta property="og:title" content={title} />
      {description && <meta property="og:description" content={description} />}
      <meta property="og:image" content={image} />
      <meta property="og:image:alt" content={imageAlt} />
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="twitter:title" content={title} />
      <meta name="twitter:image" content={image} />
    </>
  );
}
