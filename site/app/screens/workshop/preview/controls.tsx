/** All that is beneath the picture: the timeline, the buttons, and whichever drawer is open. */
import { useState } from "preact/hooks";
import { t } from "../../../../languages/mod.ts";
import { Icon, type IconName } from "../../../ui/mod.ts";
import type { PreviewController } from "./controller.ts";
import { LogDrawer, StateDrawer, TuningDrawer } from "./drawers.tsx";
import { secondsOf } from "./problems.ts";

const DRAWERS = ["tuning", "log", "state"] as const;

interface ControlsProps {
  preview: PreviewController;
  onRestart(): void;
  onTakeOver(): void;
}

export function Controls({ preview, onRestart, onTakeOver }: ControlsProps) {
  const [drawer, setDrawer] = useState<typeof DRAWERS[number]>();
  const { draftRun, tick, length, paused, botPlays, chosen } = preview.status.value;

  const titles = { tuning: t("Tuning"), log: t("Log"), state: t("State") };

  function swapPlayer(): void {
    preview.setBotPlays(!botPlays);
    if (botPlays) onTakeOver();
  }

  return (
    <>
      <div class="live-time">
        <input
          type="range"
          aria-label={t("Rewind")}
          aria-valuetext={secondsOf(tick)}
          max={length}
          value={tick}
          onPointerDown={() => preview.setPaused(true)}
          onInput={({ currentTarget }) => preview.seek(currentTarget.valueAsNumber)}
        />
        <span>{secondsOf(tick)}</span>
      </div>
      <div class="live-bar">
        <IconButton icon="restart" label={t("Restart")} onClick={onRestart} />
        <IconButton
          icon={paused ? "play" : "pause"}
          label={paused ? t("Resume") : t("Pause")}
          onClick={() => preview.setPaused(!paused)}
        />
        <IconButton icon="step" label={t("Step")} onClick={preview.step} />
        <button type="button" aria-pressed={!botPlays} onClick={swapPlayer}>
          {t("Let me play")}
        </button>
        <div>
          {DRAWERS.map((name) => (
            <button
              key={name}
              type="button"
              aria-expanded={name === drawer}
              onClick={() => setDrawer(name === drawer ? undefined : name)}
            >
              {titles[name]}
            </button>
          ))}
        </div>
      </div>
      {drawer && draftRun && (
        <div key={drawer} class="live-drawer" role="group" aria-label={titles[drawer]} tabIndex={0}>
          {drawer === "tuning" && (
            <TuningDrawer {...{ draftRun, chosen }} onChange={preview.tune} />
          )}
          {drawer === "log" && <LogDrawer draftRun={draftRun} />}
          {drawer === "state" && <StateDrawer {...{ draftRun, tick }} />}
        </div>
      )}
    </>
  );
}

function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
