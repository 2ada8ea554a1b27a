/** A mix that someone has sent: a picture, a title and what it changes, then Play and Keep. */
import type { VNode } from "preact";
import { codeOf } from "../../../../core/guest.ts";
import type { Plugin } from "../../../../core/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { makeLink, type SharePayload } from "../../../formats/mod.ts";
import { t } from "../../../languages/mod.ts";
import { type Mix, mixOfPayload, type MixSetup } from "../../../session/mod.ts";
import { differOnlyInMode, isQuest } from "../../state/mixes/mod.ts";
import { type App, appAddress, messageOf, originOf, receiveMix } from "../../state/mod.ts";
import {
  Button,
  describeMix,
  Frame,
  MixPicture,
  nameOfGame,
  nameOfMix,
  Sources,
} from "../../ui/mod.ts";
import { Changes } from "./changes.tsx";
import { KeepButton } from "./keep.tsx";
import { Lead, showSheet } from "./sheet.tsx";
import { findNamesakes, type Namesakes } from "./versions.ts";

/** What the sheet's sender adds to it. */
export interface Presentation {
  readonly heading: string;
  /** Default for these three: from the mix. */
  readonly title?: string;
  readonly subtitle?: string;
  readonly picture?: VNode;
  /** The gallery installs other people's code, where a link's is kept. */
  readonly installs?: boolean;
  /** It is given no mix if that cannot be played. */
  more?(mix?: Mix): VNode;
  onPlay?(): void;
}

/** The origin of the one recent mix that `dino dev` has. */
const DEV_ORIGIN = "dev";

/** Resolves once it is showing. */
export async function showPayload(
  app: App,
  payload: SharePayload,
  presentation: Presentation = { heading: t("Sent to you") },
): Promise<void> {
  const mix = await receiveMix(app, payload).catch(messageOf);
  if (typeof mix === "string") {
    return showSheet(
      app,
      presentation.heading,
      (close) => (
        <Frame title={presentation.heading} onClose={close}>
          <p class="status problem" role="alert">{t("This cannot be played.")} {mix}</p>
          <Sources guests={payload.guests} />
          {presentation.more?.()}
        </Frame>
      ),
    );
  }
  // `dino dev` reloads on each save, and its author has no need to be asked.
  if (new URLSearchParams(location.search).has("play")) return await playLatestSave(app, mix);
  await showMix(app, mix, presentation, payload);
}

export async function showExample(app: App, example: Plugin): Promise<void> {
  const mix = await mixOfPayload({ guests: [] }, { named: [example], all: [] });
  await showMix(app, mix, { heading: t("Built in"), title: titleOf(example) });
}

async function playLatestSave(app: App, mix: Mix): Promise<void> {
  const latest = app.mixes.remember(mix, { origin: DEV_ORIGIN });
  const playing = app.playMix(latest);
  for (const { id, kind, origin } of app.mixes.list()) {
    if (kind === "recent" && origin === DEV_ORIGIN && id !== latest.id) app.mixes.remove(id);
  }
  await playing;
}

async function showMix(app: App, mix: Mix, presentation: Presentation, payload?: SharePayload) {
  const [setup, namesakes] = await Promise.all([
    app.resolve(mix),
    findNamesakes(app, mix.guests ?? []),
  ]);
  showSheet(
    app,
    presentation.heading,
    (close) => <Received {...{ app, mix, setup, namesakes, presentation, payload, close }} />,
  );
}

interface Props {
  app: App;
  mix: Mix;
  setup: MixSetup;
  namesakes: Namesakes;
  presentation: Presentation;
  /** What it came as. An example has none. */
  payload?: SharePayload;
  close(): void;
}

function Received({ app, mix, setup, namesakes, presentation, payload, close }: Props) {
  const { guests = [] } = mix;
  const isPlain = differOnlyInMode(mix, { game: mix.game, guests }) || isQuest(mix);
  const name = nameOfMix({ kind: isPlain ? "plain" : "recent", mix }, setup);
  const entryId = payload?.guests.slice(-1).map((guest) => originOf(app.store, codeOf(guest)))[0];
  const origin = entryId && `entry:${entryId}`;
  const aboutGame = isPlain ? describeMix(mix, setup) : nameOfGame(mix, setup.game);
  const isBuiltInGame = isPlain && !guests.length;
  const { heading, title = name, subtitle, picture, installs, more } = presentation;

  async function play(): Promise<void> {
    presentation.onPlay?.();
    await app.playMix(app.mixes.remember(mix, { origin, name: isPlain ? name : undefined }));
    app.navigation.closeAll();
  }

  // A game that is listed as an example is in the Play tab already.
  const offersKeep = !isBuiltInGame || (payload && !installs);
  const footer = (
    <>
      {offersKeep && (
        <KeepButton
          {...{ app, mix, origin }}
          outdated={namesakes.outdated}
          installs={!!installs && guests.length > 0}
        />
      )}
      <Button kind="primary" icon="play" autofocus onPress={() => play().catch(app.report)}>
        {t("Play")}
      </Button>
    </>
  );
  return (
    <Frame title={heading} onClose={close} footer={footer}>
      <Lead picture={picture ?? <MixPicture app={app} mix={mix} />}>
        <h3>{title}</h3>
        {(isBuiltInGame || !isPlain) && <p>{aboutGame}</p>}
        {subtitle && <small>{subtitle}</small>}
      </Lead>
      <NamesakeNotes app={app} {...namesakes} />
      <Changes mix={mix} setup={setup} heading={title} />
      <Sources guests={guests.map(({ guest }) => guest)} />
      {more?.(mix)}
      {payload && isApartFromInstalledApp() && <CopyForApp app={app} payload={payload} />}
    </Frame>
  );
}

/** Each note goes once the plugin that it tells of has been replaced. */
function NamesakeNotes({ app, outdated, different }: Namesakes & { app: App }) {
  const notes = app.library.list().flatMap((kept) => {
    const values = { name: titleOf(kept) };
    if (outdated.includes(kept)) return [t("This is a newer version of your {name}.", values)];
    if (!different.includes(kept)) return [];
    return [t("You have a different {name}. The mixes that use yours will keep it.", values)];
  });
  return <>{notes.map((note) => <p key={note} class="namesake">{note}</p>)}</>;
}

/** Only Safari has `standalone`, and only there is a tab's storage not the installed app's. */
function isApartFromInstalledApp(): boolean {
  return "standalone" in navigator && navigator.standalone === false;
}

function CopyForApp({ app, payload }: { app: App; payload: SharePayload }) {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(makeLink(payload, appAddress()));
      const text = t("Copied. In the installed app, open Discover and paste it.");
      app.notices.show({ kind: "news", text });
    } catch {
      app.notify(t("This browser would not copy it. Copy the link from where you were sent it."));
    }
  }
  return <Button icon="paste" onPress={copy}>{t("Copy for the installed app")}</Button>;
}
