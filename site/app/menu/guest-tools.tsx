/** What can be done with a guest: read it, share it, remix it, go back to an earlier version, remove it. */
import { useEffect, useState } from "preact/hooks";
import type { GuestPlugin } from "../../../core/sandbox/sandbox.ts";
import type { Arcade } from "../arcade.ts";
import type { Version } from "../library/mod.ts";
import { packPlugins, share } from "../share/pack.ts";
import { Source } from "../share/source.tsx";
import { forKeeping } from "../share/unpack.ts";
import { titleOf } from "./screen.ts";

interface Props {
  arcade: Arcade;
  plugin: GuestPlugin;
}

export function GuestTools({ arcade, plugin }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details class="guest" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary aria-label={`Source and sharing of ${titleOf(plugin)}`}>Source and sharing</summary>
      {open && <Tools arcade={arcade} plugin={plugin} />}
    </details>
  );
}

function Tools({ arcade, plugin }: Props) {
  const { library } = arcade;
  const [earlier, setEarlier] = useState<Version[]>([]);
  const [asking, setAsking] = useState(false);
  useEffect(() => void library.history(plugin.name).then(setEarlier), [plugin]);

  const kept = library.list().find(({ name }) => name === plugin.name);
  const isKept = kept?.guest.source === plugin.guest.source;
  const apply = (change: Promise<void>) => change.then(() => arcade.choose({}));
  const remix = () =>
    import("../workshop/mod.tsx").then(({ openWorkshop }) => openWorkshop(arcade, plugin))
      .catch(({ message }) => arcade.notify(`Could not open the Workshop: ${message}`));
  const send = () => share(arcade, packPlugins([plugin], arcade.catalogue()), titleOf(plugin));

  return (
    <>
      <div class="buttons">
        <button type="button" class="chip primary" onClick={send}>Share</button>
        <button type="button" class="chip" onClick={remix}>Remix</button>
        {isKept
          ? (
            <button type="button" class="chip" onClick={() => setAsking(!asking)}>
              {asking ? "Cancel" : "Remove…"}
            </button>
          )
          : (
            <button
              type="button"
              class="chip"
              onClick={() => apply(library.keep(forKeeping([plugin])))}
            >
              Keep
            </button>
          )}
        {asking && (
          <button
            type="button"
            class="chip danger"
            onClick={() => apply(library.remove(plugin.name))}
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
          <button type="button" class="chip" onClick={() => apply(library.keep([version.plugin]))}>
            Go back to it
          </button>
        </div>
      ))}
    </>
  );
}
