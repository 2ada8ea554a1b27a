/** All that is beneath the picture: the timeline, the buttons, and whichever drawer is open. */
import { useState } from "preact/hooks";
import type { PreviewController } from "./controller.ts";
import { LogDrawer, StateDrawer, TuningDrawer } from "./drawers.tsx";
import { secondsOf } from "./problems.ts";

const DRAWERS = ["Tuning", "Log", "State"] as const;
const ICONS = {
  Play: "M3 1l11 7-11 7z",
  Pause: "M3 2h4v12H3zM9 2h4v12H9z",
  Step: "M2 2l8 6-8 6zM11 2h3v12h-3z",
};

export function Controls(
  { preview, onTakeOver }: { preview: PreviewController; onTakeOver(): void },
) {
  const [drawer, setDrawer] = useState<typeof DRAWERS[number]>();
  const { draftRun, tick, length, paused, botPlays, chosen } = preview.status.value;

  function swapPlayer(): void {
    preview.setBotPlays(!botPlays);
    if (botPlays) onTakeOver();
  }

  return (
    <>
      <div class="live-time">
        <input
          type="range"
          aria-label="Rewind"
          aria-valuetext={secondsOf(tick)}
          max={length}
          value={tick}
          onPointerDown={() => preview.setPaused(true)}
          onInput={({ currentTarget }) => preview.seek(currentTarget.valueAsNumber)}
        />
        <span>{secondsOf(tick)}</span>
      </div>
      <div class="live-bar">
        <IconButton name={paused ? "Play" : "Pause"} onClick={() => preview.setPaused(!paused)} />
        <IconButton name="Step" onClick={preview.step} />
        <button type="button" aria-pressed={!botPlays} onClick={swapPlayer}>Let me play</button>
        {DRAWERS.map((name) => (
          <button
            key={name}
            type="button"
            aria-expanded={name === drawer}
            onClick={() => setDrawer(name === drawer ? undefined : name)}
          >
            {name}
          </button>
        ))}
      </div>
      {drawer && draftRun && (
        <div key={drawer} class="live-drawer" role="group" aria-label={drawer} tabIndex={0}>
          {drawer === "Tuning" && (
            <TuningDrawer {...{ draftRun, chosen }} onChange={preview.tune} />
          )}
          {drawer === "Log" && <LogDrawer draftRun={draftRun} />}
          {drawer === "State" && <StateDrawer {...{ draftRun, tick }} />}
        </div>
      )}
    </>
  );
}

function IconButton({ name, onClick }: { name: keyof typeof ICONS; onClick(): void }) {
  return (
    <button type="button" aria-label={name} title={name} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}
