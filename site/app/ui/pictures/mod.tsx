/**
 * Pictures of mixes and mods, for cards. They are decoration, so a screen reader skips them. The
 * built-in ones come with the app, and any other is drawn when its card comes into view.
 * @module
 */
import { useEffect, useRef, useState } from "preact/hooks";
import { type GuestPlugin, isGuest } from "../../../../core/guest.ts";
import type { Plugin } from "../../../../core/mod.ts";
import { keyOf } from "../../../pictures/mod.ts";
import {
  hasQuest,
  type Mix,
  QUEST_MIX,
  switchedMods,
  usualPlugins,
  withImports,
} from "../../../session/mod.ts";
import type { App } from "../../state/mod.ts";
import { knownPicture, loadBuiltIn, pictureOf } from "./source.ts";

/** Shown over the style sheet's gradient, until there is something better. */
const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

/** As many as fit along a card's lower edge. */
const MAX_INSETS = 3;

/** One moment seldom has several mods in it, so each also gets a small picture of its own. */
export function MixPicture({ app, mix }: { app: App; mix: Mix }) {
  const { game, guests = [] } = mix;
  // A phone would take too long to play as far as a boss, so Dino Quest has one picture in any skin.
  const inQuest = hasQuest(mix)
    ? [...QUEST_MIX.mods, ...usualPlugins(app.catalogue.value, game)]
    : undefined;
  const whole = inQuest ? QUEST_MIX : { ...mix, skin: mix.skin ?? app.settings.get("skin") };
  const mods = switchedMods(mix).filter((name) => !inQuest?.includes(name));
  if (mods.length < (inQuest ? 1 : 2)) return <Picture mix={whole} />;
  return (
    <span class="picture with-insets">
      <Picture className="whole" mix={whole} />
      {mods.slice(-MAX_INSETS).map((name) => (
        <Picture key={name} className="inset" mix={withGuests({ game, mods: [name] }, guests)} />
      ))}
    </span>
  );
}

/** Shows what this mod adds to a game, in the game's own look. */
export function ModPicture({ app, game, mod }: { app: App; game: string; mod: Plugin }) {
  const others = app.catalogue.value.guests.filter(({ name }) => name !== mod.name);
  const known = isGuest(mod) ? [...others, mod] : others;
  const mix = mod.field ? { game: mod.name } : { game, mods: [mod.name] };
  return <Picture mix={withGuests(mix, known)} />;
}

/** The mix with only those guests that it needs, so that no other is part of its picture's key. */
function withGuests(mix: Mix, known: readonly GuestPlugin[]): Mix {
  const named = known.filter(({ name }) => name === mix.game || mix.mods?.includes(name));
  return { ...mix, guests: withImports(named, known) };
}

function Picture({ mix, className = "picture" }: { mix: Mix; className?: string }) {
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
      class={`${className} ${url ? "" : "placeholder"}`}
      ref={image}
      src={url ?? placeholder}
      alt=""
      draggable={false}
    />
  );
}
