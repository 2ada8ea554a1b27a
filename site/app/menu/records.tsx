/** The best results for each set of rules that has been played. */
import { useState } from "preact/hooks";
import type { Plugin } from "../../../core/plugin.ts";
import { clearResults, listTables, RACE, readResults, rulesKey } from "../storage/records.ts";
import { clearKept, readKept, SLOTS } from "../storage/replays.ts";
import { type ScreenProps, titleOf } from "./screen.ts";

export function Records({ arcade, catalogue }: ScreenProps) {
  const current = rulesKey(arcade.rules);
  const keys = [current, ...listTables(arcade.store).filter((key) => key !== current)];
  return (
    <div class="cards">
      {keys.map((key) => (
        <Table key={key} arcade={arcade} rules={key} {...describe(key, catalogue)} />
      ))}
    </div>
  );
}

interface TableProps extends Pick<ScreenProps, "arcade"> {
  rules: string;
  heading: string;
  details: string;
}

function Table({ arcade, rules, heading, details }: TableProps) {
  const [asking, setAsking] = useState(false);
  const results = readResults(arcade.store, rules);
  const replays = SLOTS.flatMap((slot) => {
    const replay = readKept(arcade.store, rules, slot);
    return replay ? [{ slot, replay }] : [];
  });

  function clear({ currentTarget }: { currentTarget: HTMLElement }): void {
    // The button is about to go, and the focus must not go with it.
    currentTarget.closest("section")?.focus({ preventScroll: true });
    clearResults(arcade.store, rules);
    clearKept(arcade.store, rules);
    setAsking(false);
    arcade.choose({});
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
            replays.map(({ slot, replay }) => (
              <button
                key={slot}
                type="button"
                class="chip"
                onClick={() => arcade.replays.watch(replay)}
              >
                Watch {slot}
              </button>
            ))}
          <button type="button" class="chip" onClick={() => setAsking(!asking)}>
            {asking ? "Keep them" : "Clear…"}
          </button>
          {asking && (
            <button type="button" class="chip danger" onClick={clear}>Clear for good</button>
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
