/** What can be done with a guest: read it, share it, remix it, go back to an earlier version, remove it. */
import { useEffect, useState } from "preact/hooks";
import type { GuestPlugin } from "../../../../core/guest.ts";
import { titleOf } from "../../../components/mod.ts";
import { payloadOfPlugins } from "../../../session/mod.ts";
import { forKeeping, type Version } from "../../state/library/mod.ts";
import type { App } from "../../state/mod.ts";
import { Source } from "../../ui/mod.ts";

interface Props {
  app: App;
  plugin: GuestPlugin;
}

export function GuestTools({ app, plugin }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details class="guest" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary aria-label={`Source and sharing of ${titleOf(plugin)}`}>Source and sharing</summary>
      {open && <Tools app={app} plugin={plugin} />}
    </details>
  );
}

function Tools({ app, plugin }: Props) {
  const { library } = app;
  const [earlier, setEarlier] = useState<Version[]>([]);
  const [asking, setAsking] = useState(false);
  useEffect(() => void library.history(plugin.name).then(setEarlier), [plugin]);

  const kept = library.list().find(({ name }) => name === plugin.name);
  const isKept = kept?.guest.source === plugin.guest.source;
  const remix = () => app.open({ screen: "workshop", remix: plugin });
  function send(): void {
    const payload = payloadOfPlugins([plugin], app.catalogue.value.guests);
    app.open({ screen: "share", payload, title: titleOf(plugin) });
  }

  return (
    <>
      <div class="buttons">
        <button type="button" class="button primary" onClick={send}>Share</button>
        <button type="button" class="button" onClick={remix}>Remix</button>
        {isKept
          ? (
            <button type="button" class="button" onClick={() => setAsking(!asking)}>
              {asking ? "Cancel" : "Remove…"}
            </button>
          )
          : (
            <button
              type="button"
              class="button"
              onClick={() => library.keep(forKeeping([plugin]))}
            >
              Keep
            </button>
          )}
        {asking && (
          <button
            type="button"
            class="button danger"
            onClick={() => library.remove(plugin.name)}
          >
            Remove it
          </button>
        )}
      </div>
      {plugin.author && <p>By {plugin.author}.</p>}
      <Source guest={plugin.guest} />
      {earlier.map((version) => (
        <div key={version.keptAt} class="row">
          <small>Earlier version, of {new Date(version.keptAt).toLocaleString()}</small>
          <button type="button" class="button" onClick={() => library.keep([version.plugin])}>
            Go back to it
          </button>
        </div>
      ))}
    </>
  );
}
