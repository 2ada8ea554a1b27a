/** Rebinds the keys of the current game's actions. */
import { useState } from "preact/hooks";
import { commandOf, keyCode, keysOf, RESERVED_KEYS } from "../../../../core/browser/mod.ts";
import { planRun } from "../../../../core/setup.ts";
import { titleOf } from "../../../components/mod.ts";
import { t } from "../../../languages/mod.ts";
import type { App } from "../../state/mod.ts";
import { Button, nameKeys, rebound } from "../../ui/mod.ts";

const SETS = ["keys", "secondKeys"] as const;

export function Keys({ app }: { app: App }) {
  const { setup } = app.playing.value;
  const { game, actions: declared } = planRun({ ...setup, seed: 0 });
  const { [game]: own = {}, ...others } = app.settings.get("keys");
  const actions = rebound(declared, own);
  const { keyLabels } = app;
  const [waiting, setWaiting] = useState("");
  const [problem, setProblem] = useState("");
  const titleOfAction = (name: string) => titleOf({ name, title: actions[name].label });

  function bind(event: KeyboardEvent, name: string, set: typeof SETS[number]): void {
    const code = keyCode(event);
    if (code === "Tab") return;
    event.preventDefault();
    setWaiting("");
    if (code === "Escape") return;

    keyLabels.learn(event);
    const key = keyLabels.labelOf(code);
    const command = commandOf({ code, key: event.key }, false);
    const holder = Object.keys(actions).find((other) =>
      SETS.some((which) =>
        actions[other][which]?.includes(code) && !(other === name && which === set)
      )
    );
    const mine = { ...own, [name]: { ...own[name], [set]: [code] } };
    if (command === "pause") setProblem(t("{key} is kept for pause.", { key }));
    else if (command) setProblem(t("{key} is kept for mute.", { key }));
    else if (RESERVED_KEYS.includes(code)) {
      setProblem(t("{key} is kept for the debug tools.", { key }));
    } else if (holder) {
      setProblem(
        t("{key} is in use for {action}. Change that first.", {
          key,
          action: titleOfAction(holder),
        }),
      );
    } else app.settings.set({ keys: { ...others, [game]: mine } });
  }

  return (
    <div class="card rows bindings">
      <div class="row">
        <span>
          <b>{t("Keys for {game}", { game: titleOf(setup.game) })}</b>
          <small>
            {t("Choose a button, then press its new key. Someone who plays alone has both sets.")}
          </small>
        </span>
        <Button
          icon="undo"
          label={t("Reset keys")}
          onPress={() => app.settings.set({ keys: others })}
        />
      </div>
      {Object.entries(actions).map(([name, action]) => (
        <div key={name} class="row">
          <b>{titleOfAction(name)}</b>
          {SETS.map((set, player) => {
            const id = `${name} ${set}`;
            const text = waiting === id
              ? t("Press a key")
              : nameKeys(keysOf(action, player, SETS.length), keyLabels);
            return (
              <button
                key={set}
                type="button"
                class={waiting === id ? "button primary" : "button"}
                aria-label={t("{action}, player {player}: {keys}", {
                  action: titleOfAction(name),
                  player: player + 1,
                  keys: text,
                })}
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
      <div role="status">{problem && <p class="status problem">{problem}</p>}</div>
    </div>
  );
}
