/** The best results for each set of rules that has been played. */
import { useState } from "preact/hooks";
import type { Plugin } from "../../../../core/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { rulesKey } from "../../../session/mod.ts";
import {
  clearResults,
  clearSavedReplays,
  listTables,
  RACE,
  readResults,
  readSavedReplay,
  recordKey,
  SAVED_REPLAYS,
} from "../../state/mod.ts";

export function Records({ app, catalogue }: ScreenProps) {
  const current = recordKey(app.playing.value);
  const keys = [current, ...listTables(app.store).filter((key) => key !== current)];
  return (
    <div class="cards">
      {keys.map((key) => <Table key={key} app={app} rules={key} {...describe(key, catalogue)} />)}
    </div>
  );
}

interface TableProps extends Pick<ScreenProps, "app"> {
  rules: string;
  heading: string;
  details: string;
}

function Table({ app, rules, heading, details }: TableProps) {
  const [asking, setAsking] = useState(false);
  const results = readResults(app.store, rules);
  const replays = SAVED_REPLAYS.flatMap((which) => {
    const replay = readSavedReplay(app.store, rules, which);
    return replay ? [{ which, replay }] : [];
  });

  function clear({ currentTarget }: { currentTarget: HTMLElement }): void {
    // The button is about to go, and the focus must not go with it.
    currentTarget.closest("section")?.focus({ preventScroll: true });
    clearResults(app.store, rules);
    clearSavedReplays(app.store, rules);
    setAsking(false);
  }

  return (
    <article aria-label={`${heading} ${details}`}>
      <h3>{heading}</h3>
      <p>{details}</p>
      {!results.length && <p>No records yet. Go and set one.</p>}
      <ol>
        {results.map(({ score, detail, at }, rank) => (
          <li key={rank}>
            <b>{score}</b> <span>{detail}</span>{" "}
            <small>{new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" })}</small>
          </li>
        ))}
      </ol>
      {asking && (
        <p class="problem" role="alert">
          Clear these records and their replays? This cannot be undone.
        </p>
      )}
      {results.length + replays.length > 0 && (
        <div class="buttons">
          {!asking &&
            replays.map(({ which, replay }) => (
              <button
                key={which}
                type="button"
                class="button"
                onClick={() => app.open({ screen: "replay", replay })}
              >
                Watch {which}
              </button>
            ))}
          <button type="button" class="button" onClick={() => setAsking(!asking)}>
            {asking ? "Keep them" : "Clear…"}
          </button>
          {asking && (
            <button type="button" class="button danger" onClick={clear}>Clear for good</button>
          )}
        </div>
      )}
    </article>
  );
}

/** Puts a table's key into words, with a preset's title in place of the tuning that it stands for. */
function describe(key: string, catalogue: readonly Plugin[]) {
  const [first, ...rest] = key.split(",");
  const name = (part: string) => {
    const [identity, ...values] = part.split(" ");
    const [name] = identity.split("@");
    const plugin = catalogue.find((plugin) => plugin.name === name);
    const preset = Object.entries(plugin?.presets ?? {}).find(([, { tuning }]) =>
      plugin && part === rulesKey({ plugins: [plugin], tuning: { [name]: tuning } })
    );
    const title = titleOf(plugin ?? { name });
    if (preset) return `${title}: ${titleOf({ name: preset[0], title: preset[1].title })}`;
    return values.length ? `${title}: ${values.join(", ")}` : title;
  };
  const mods = rest.filter((part) => part !== RACE).map(name);
  return {
    heading: name(first) + (rest.includes(RACE) ? ", racing" : ""),
    details: mods.length ? `With ${mods.join(", ")}` : "",
  };
}
