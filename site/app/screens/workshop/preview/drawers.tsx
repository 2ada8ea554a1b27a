/** What can be looked into beneath the picture: the tuning, the log and the state. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TuningValues } from "../../../../../core/kernel/mod.ts";
import type { AbridgedList } from "../../../../../core/sandbox/mod.ts";
import { truncate } from "../../../../../core/text.ts";
import { t } from "../../../../languages/mod.ts";
import { KnobField } from "../../../ui/mod.ts";
import { type DraftRun, fittingValues } from "./draft-run.ts";
import { secondsOf } from "./problems.ts";

/** Of one object or list, in the view of state. */
const MAX_ENTRIES = 50;
const MAX_VALUE_LENGTH = 200;
const SIGNIFICANT_DIGITS = 6;

interface TuningProps {
  draftRun: DraftRun;
  chosen: TuningValues;
  onChange(key: string, value: number | string): void;
}

export function TuningDrawer({ draftRun: { plugin, setup }, chosen, onChange }: TuningProps) {
  const knobs = Object.entries(plugin.tuning ?? {});
  const values = { ...setup.tuning[plugin.name], ...fittingValues(plugin, chosen) };
  if (!knobs.length) {
    return <p>{t("Each key that your plugin declares in its tuning becomes a slider here.")}</p>;
  }
  return (
    <div class="knobs">
      {knobs.map(([name, knob]) => (
        <KnobField
          key={name}
          {...{ name, knob }}
          value={values[name] ?? knob.default}
          onChange={(value) => onChange(name, value)}
        />
      ))}
    </div>
  );
}

export function LogDrawer({ draftRun: { log } }: { draftRun: DraftRun }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const drawer = list.current?.parentElement;
    drawer?.scrollTo(0, drawer.scrollHeight);
  }, [log.at(-1)]);
  if (!log.length) {
    return <p>{t("What you pass to game.log() appears here.")}</p>;
  }
  return (
    <ol ref={list} class="live-log">
      {log.map((line, index) => (
        <li key={index}>
          <small>{secondsOf(line.tick)}</small> {line.log}
        </li>
      ))}
    </ol>
  );
}

export function StateDrawer({ draftRun, tick }: { draftRun: DraftRun; tick: number }) {
  const [seen, setSeen] = useState<Awaited<ReturnType<DraftRun["run"]["inspect"]>>>();
  const [asking, setAsking] = useState(false);
  const asked = useRef<{ draftRun: DraftRun; tick: number }>(undefined);
  // One question at a time, so that a large state cannot bury the run under them.
  useEffect(() => {
    if (asking || (asked.current?.draftRun === draftRun && asked.current.tick === tick)) return;
    asked.current = { draftRun, tick };
    setAsking(true);
    draftRun.run.inspect(MAX_ENTRIES).then(setSeen, () => setSeen(undefined)).finally(() =>
      setAsking(false)
    );
  }, [draftRun, tick, asking]);
  if (!seen) return null;

  const { name: own } = draftRun.plugin;
  const states = Object.entries({ [own]: {}, ...seen.state });
  return (
    <div class="live-state">
      <Value name="tick" value={seen.tick} />
      {states.map(([name, value]) => (
        <Value key={name} {...{ name, value }} unfolded={name === own} />
      ))}
      <Value name="events" value={seen.events} />
    </div>
  );
}

/** What is folded away is not rendered. */
function Value(
  { name, value, unfolded = false }: { name: string; value: unknown; unfolded?: boolean },
) {
  const [open, setOpen] = useState(unfolded);
  const label = <b>{truncate(name, MAX_VALUE_LENGTH)}</b>;
  if (typeof value !== "object" || !value) {
    const rounded = typeof value === "number" && value % 1
      ? Number(value.toPrecision(SIGNIFICANT_DIGITS))
      : value;
    return <div>{label} {truncate(JSON.stringify(rounded), MAX_VALUE_LENGTH)}</div>;
  }
  const entries = Object.entries(isAbridged(value) ? value.$first : value);
  const length = isAbridged(value) ? value.$length : entries.length;
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {label} {Array.isArray(value) || isAbridged(value) ? `[${length}]` : `{${length}}`}
      </summary>
      {open &&
        entries.slice(0, MAX_ENTRIES).map(([name, value]) => (
          <Value key={name} {...{ name, value }} />
        ))}
      {open && length > MAX_ENTRIES && (
        <div>{t("and {count} more", { count: length - MAX_ENTRIES })}</div>
      )}
    </details>
  );
}

function isAbridged(value: object): value is AbridgedList {
  return "$length" in value && typeof value.$length === "number" &&
    "$first" in value && Array.isArray(value.$first);
}
