/** Rebinds the keys of the current game's actions. */
import { useState } from "preact/hooks";
import { commandOf, keyCode, keysOf, RESERVED_KEYS } from "../../../../core/browser/mod.ts";
import { planRun } from "../../../../core/setup.ts";
import { titleOf } from "../../../components/mod.ts";
import type { App } from "../../state/mod.ts";
import { nameKeys, rebound } from "../../ui/mod.ts";

const SETS = ["keys", "secondKeys"] as const;

export function Keys({ app }: { app: App }) {
  const { game, actions: declared } = planRun({ ...app.playing.value.setup, seed: 0 });
  const { [game]: own = {}, ...others } = app.settings.get("keys");
  const actions = rebound(declared, own);
  const { keyLabels } = app;
  const [waiting, setWaiting] = useState("");
  const [problem, setProblem] = useState("");

  function bind(event: KeyboardEvent, name: string, set: typeof SETS[number]): void {
    const code = keyCode(event);
    if (code === "Tab") return;
    event.preventDefault();
    setWaiting("");
    if (code === "Escape") return;

    keyLabels.learn(event);
    const label = keyLabels.labelOf(code);
    const command = commandOf({ code, key: event.key }, false);
    const holder = Object.keys(actions).find((other) =>
      SETS.some((which) =>
        actions[other][which]?.includes(code) && !(other === name && which === set)
      )
    );
    const mine = { ...own, [name]: { ...own[name], [set]: [code] } };
    if (command) setProblem(`${label} is kept for ${command}.`);
    else if (RESERVED_KEYS.includes(code)) setProblem(`${label} is kept for the debug tools.`);
    else if (holder) setProblem(`${label} is in use for ${holder}. Change that first.`);
    else app.settings.set({ keys: { ...others, [game]: mine } });
  }

  return (
    <>
      <p>Choose a button, then press its new key. Someone who plays alone has both sets.</p>
      {Object.entries(actions).map(([name, action]) => (
        <div key={name} class="row bindings">
          <b>{titleOf({ name, title: action.label })}</b>
          {SETS.map((set, player) => {
            const id = `${name} ${set}`;
            const text = waiting === id
              ? "Press a key"
              : nameKeys(keysOf(action, player, SETS.length), keyLabels);
            return (
              <button
                key={set}
                type="button"
                class="button"
                aria-label={`${name}, player ${player + 1}: ${text}`}
                onClick={({ currentTarget }) => {
                  // Safari does not focus a button that is clicked.
                  currentTarget.focus();
                  setProblem("");
                  setWaiting(id);
                }}
                onKeyDown={(event) => waiting === id && bind(event, name, set)}
                onBlur={() => setWaiting("")}
              >
                {text}
              </button>
            );
          })}
        </div>
      ))}
      <div role="status">{problem && <p class="problem">{problem}</p>}</div>
      <div class="buttons">
        <button type="button" class="button" onClick={() => app.settings.set({ keys: others })}>
          Reset keys
        </button>
      </div>
    </>
  );
}
