/** The best results under one set of rules, and their replays. */
import { useRef } from "preact/hooks";
import { language, t } from "../../../../languages/mod.ts";
import { rulesKey } from "../../../../session/mod.ts";
import {
  type App,
  clearResults,
  clearSavedReplays,
  FRONT_MIX,
  parseRecordKey,
  raceKey,
  raceOwn,
  readResults,
  readSavedReplay,
  recordKey,
} from "../../../state/mod.ts";
import { ask, Button, Section } from "../../../ui/mod.ts";
import type { PartProps } from "../editor.ts";
import { describeResult } from "./words.ts";

export function MixRecords({ app, setup }: PartProps) {
  return (
    <>
      <Table app={app} rules={rulesKey(setup)} />
      {readResults(app.store, raceKey(setup)).length > 0 && (
        <Section icon="people" title={t("Races with a friend")}>
          <Table app={app} rules={raceKey(setup)} />
        </Section>
      )}
      <Button kind="quiet" icon="trophy" onPress={() => app.open({ screen: "records" })}>
        {t("All records")}
      </Button>
    </>
  );
}

export function Table({ app, rules }: { app: App; rules: string }) {
  const root = useRef<HTMLDivElement>(null);
  const results = readResults(app.store, rules);
  const best = readSavedReplay(app.store, rules, "best");
  const latest = readSavedReplay(app.store, rules, "latest");
  const dates = new Intl.DateTimeFormat(language.value.tag, { dateStyle: "medium" });

  async function clear(): Promise<void> {
    const agreed = await ask({
      title: t("Clear these records?"),
      text: t("Their replays go too. This cannot be undone."),
      yes: t("Clear for good"),
      kind: "danger",
    });
    if (!agreed) return;
    // The button is about to go, and the focus must not go with it.
    root.current?.closest<HTMLElement>(".frame-body")?.focus({ preventScroll: true });
    await clearTable(app, rules).catch(app.report);
  }

  return (
    <div ref={root} class="section">
      {!results.length && <p class="mix-note">{t("No records yet. Go and set one!")}</p>}
      {results.length > 0 && (
        <ol class="results">
          {results.map((result, rank) => {
            const { verdict, detail } = describeResult(rules, result);
            return (
              <li key={rank}>
                <b>{result.score}</b>
                <span>
                  {verdict}
                  <small>{detail}</small>
                </span>
                <small>{dates.format(new Date(result.at))}</small>
              </li>
            );
          })}
        </ol>
      )}
      <div class="buttons table-buttons">
        {best && !parseRecordKey(rules).isRace && (
          <Button
            icon="ghost"
            onPress={() => raceOwn(app, best).then(app.navigation.closeAll, app.report)}
          >
            {t("Race your best")}
          </Button>
        )}
        {best && (
          <Button icon="eye" onPress={() => app.open({ screen: "replay", replay: best })}>
            {t("Watch best")}
          </Button>
        )}
        {latest && (
          <Button
            icon="eye"
            onPress={() => app.open({ screen: "replay", replay: latest })}
          >
            {t("Watch latest")}
          </Button>
        )}
        {(results.length > 0 || best || latest) && (
          <Button kind="danger" icon="trash" label={t("Clear")} onPress={clear} />
        )}
      </div>
    </div>
  );
}

/** A race against one of its ghosts ends with it. */
async function clearTable(app: App, rules: string): Promise<void> {
  clearResults(app.store, rules);
  clearSavedReplays(app.store, rules);
  const playing = app.playing.value;
  const { mode } = playing;
  if (mode.kind !== "challenge" || mode.whose !== "own" || recordKey(playing) !== rules) return;
  const saved = app.mixes.find({ ...mode.mix, seed: undefined }) ?? app.mixes.find(FRONT_MIX);
  if (saved) await app.playMix(saved);
}
