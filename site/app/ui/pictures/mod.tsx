/**
 * Pictures of mixes and mods, for cards. They are decoration, so a screen reader skips them. The
 * built-in ones come with the app, and any other is drawn when its card comes into view.
 * @module
 */
import { useEffect, useRef, useState } from "preact/hooks";
import { isGuest } from "../../../../core/guest.ts";
import type { Plugin } from "../../../../core/mod.ts";
import { keyOf } from "../../../pictures/mod.ts";
import { type Mix, withImports } from "../../../session/mod.ts";
import type { App } from "../../state/mod.ts";
import { knownPicture, loadBuiltIn, pictureOf } from "./source.ts";

/** Shown over the style sheet's gradient, until there is something better. */
const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

export function MixPicture({ app, mix }: { app: App; mix: Mix }) {
  return <Picture mix={{ ...mix, skin: mix.skin ?? app.settings.get("skin") }} />;
}

/** Shows what this mod adds to a game, in the game's own look. */
export function ModPicture({ app, game, mod }: { app: App; game: string; mod: Plugin }) {
  const kept = app.catalogue.value.guests;
  const mix = mod.field ? { game: mod.name } : { game, mods: [mod.name] };
  const guestGame = kept.filter(({ name }) => name === mix.game && name !== mod.name);
  const guests = withImports([...guestGame, ...[mod].filter(isGuest)], kept);
  return <Picture mix={{ ...mix, guests }} />;
}

function Picture({ mix }: { mix: Mix }) {
  const key = keyOf(mix);
  const image = useRef<HTMLImageElement>(null);
  const [drawn, setDrawn] = useState<{ key: string; url: string }>();
  const url = knownPicture(key) ?? (drawn?.key === key ? drawn.url : undefined);

  useEffect(() => {
    loadBuiltIn();
    if (url || !image.current) return;
    let inView: AbortController | undefined;
    const observer = new IntersectionObserver((changes) => {
      inView?.abort();
      if (!changes.at(-1)?.isIntersecting) return;
      inView = new AbortController();
      pictureOf(mix, inView.signal).then((url) => url && setDrawn({ key, url }));
    });
    observer.observe(image.current);
    return () => {
      observer.disconnect();
      inView?.abort();
    };
  }, [key, !url]);

  const placeholder = drawn?.url ?? knownPicture(keyOf({ game: mix.game })) ?? BLANK;
  return (
    <img
      class={url ? "picture" : "picture placeholder"}
      ref={image}
      src={url ?? placeholder}
      alt=""
      draggable={false}
    />
  );
}
