/**
 * A guest by itself: what it is, its source, its earlier versions, and what can be done with it.
 * @module
 */
import { useEffect, useState } from "preact/hooks";
import { codeOf, type GuestPlugin } from "../../../../core/guest.ts";
import { titleOf } from "../../../components/mod.ts";
import { language, t } from "../../../languages/mod.ts";
import { gameOf, payloadOfPlugins, withImports } from "../../../session/mod.ts";
import type { Version } from "../../state/library/mod.ts";
import { type App, FRONT_MIX, remix } from "../../state/mod.ts";
import {
  Button,
  Frame,
  MixPicture,
  ModPicture,
  Section,
  showDialog,
  Source,
} from "../../ui/mod.ts";
import { askToRemove } from "./remove.ts";

export function showPlugin(app: App, plugin: GuestPlugin): void {
  showDialog(
    { key: "plugin", kind: "screen", label: titleOf(plugin), className: "plugin" },
    (close) => <PluginScreen app={app} first={plugin} close={close} />,
  );
}

function PluginScreen({ app, first, close }: { app: App; first: GuestPlugin; close(): void }) {
  const { library, mixes } = app;
  const [plugin, setPlugin] = useState(first);
  const { name, guest, description, author, version } = plugin;
  const kept = library.list().find((each) => each.name === name);
  const isKept = !!kept && codeOf(kept.guest) === codeOf(guest);
  const [history, setHistory] = useState<Version[]>([]);
  useEffect(() => void library.history(name).then(setHistory), [kept]);
  const earlier = history.filter((each) => codeOf(each.plugin.guest) !== codeOf(guest));

  // A plugin of a recent mix has its imports there, and not in the library.
  const holder = mixes.list().find(({ mix }) =>
    mix.guests?.some((each) => codeOf(each.guest) === codeOf(guest))
  );
  const guests = withImports([plugin], holder?.mix.guests ?? library.list());

  function share(): Promise<void> {
    const payload = payloadOfPlugins([plugin], guests);
    return app.open({ screen: "share", payload, title: titleOf(plugin) });
  }

  async function remove(): Promise<void> {
    if (await askToRemove(app, plugin)) close();
  }

  function goBackTo({ plugin: older }: Version): void {
    mixes.replaceGuests([plugin], [older]);
    setPlugin(older);
  }

  return (
    <Frame title={titleOf(plugin)} onBack={close}>
      <div class="lead card">
        {plugin.field
          ? <MixPicture app={app} mix={{ game: name, guests }} />
          : <ModPicture app={app} game={gameOf([plugin]) ?? FRONT_MIX.game} mod={plugin} />}
        <div>
          <h3>{titleOf(plugin)}</h3>
          {description && <p>{description}</p>}
          {author && <small>{t("by {author}", { author })}</small>}
          {version && <small>{t("Version {version}", { version })}</small>}
        </div>
      </div>
      <div class="buttons">
        <Button kind="primary" icon="share" onPress={share}>{t("Share")}</Button>
        <Button icon="pencil" onPress={() => remix(app, plugin, guests)}>{t("Remix")}</Button>
        {isKept
          ? (
            <Button kind="danger" icon="trash" onPress={() => remove().catch(app.report)}>
              {t("Remove")}
            </Button>
          )
          : (
            <Button icon="heart" onPress={() => mixes.replaceGuests([], guests)}>
              {t("Keep")}
            </Button>
          )}
      </div>
      {earlier.length > 0 && (
        <Section icon="undo" title={t("Earlier versions")}>
          {earlier.map((each) => (
            <div key={codeOf(each.plugin.guest)} class="row">
              <span>
                <b>{dateOf(each)}</b>
                <small>{each.plugin.description}</small>
              </span>
              <Button onPress={() => goBackTo(each)}>{t("Go back to it")}</Button>
            </div>
          ))}
        </Section>
      )}
      <Section icon="code" title={t("Code")}>
        <Source guest={guest} />
      </Section>
    </Frame>
  );
}

function dateOf({ keptAt }: Version): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Date(keptAt).toLocaleString(language.value.tag, style);
}
