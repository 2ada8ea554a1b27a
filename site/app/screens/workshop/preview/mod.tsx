/**
 * The live preview: the draft runs in the sandbox, on a stage of its own, and each edit plays the
 * same inputs again to the same moment. The session's player does that, and `controller.ts` decides when.
 * @module
 */
import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TuningValues } from "../../../../../core/kernel/mod.ts";
import { t } from "../../../../languages/mod.ts";
import type { App } from "../../../state/mod.ts";
import { Icon, layOutPads } from "../../../ui/mod.ts";
import { ASSET_PANEL } from "../assets/mod.ts";
import type { ProjectCode } from "../code.ts";
import { createController, type PreviewController } from "./controller.ts";
import { Controls } from "./controls.tsx";
import { listen, peopleOf } from "./devices.ts";
import type { PreviewResult } from "./results.ts";
import { PHONES, ShapeButton } from "./shape.tsx";

export { fittingValues } from "./draft-run.ts";
export type { PreviewResult };

export interface PreviewProps {
  app: App;
  /** Always of one project. Another project takes a preview of its own. */
  code: ProjectCode;
  /** Where the sliders stand. The preview moves them. */
  sliders: Signal<TuningValues>;
  /** Goes up each time that it should start again. */
  runs: number;
  /** Only the picture shows. */
  compact: boolean;
  onResult(result: PreviewResult): void;
}

export function Preview({ app, code, sliders, runs, compact, onResult }: PreviewProps) {
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const pads = useRef<HTMLDivElement>(null);
  const report = useRef(onResult);
  report.current = onResult;
  const [preview, setPreview] = useState<PreviewController>();
  const phone = preview && PHONES[preview.shape.value];
  const status = preview?.status.value;

  useLayoutEffect(() => {
    if (!canvas.current || !surface.current) return;
    const mounted = new AbortController();
    const made = createController(app, canvas.current, sliders, (result) => report.current(result));
    listen(surface.current, made, app, mounted.signal);
    setPreview(made);
    return () => {
      mounted.abort();
      made.close();
    };
  }, [app]);

  // In this order, opening or starting again calls off the edit that comes with it.
  useLayoutEffect(() => preview?.edit(code), [code.version]);
  useLayoutEffect(() => preview?.run(code), [preview]);
  function restart(): void {
    preview?.run(code);
    if (preview && !preview.status.peek().botPlays && !compact) surface.current?.focus();
  }
  useLayoutEffect(() => {
    // An asset's editor asks for a run only so that a person can try it: "Play from here".
    if (app.navigation.layers.peek().at(-1)?.key === ASSET_PANEL) preview?.setBotPlays(false);
    restart();
  }, [runs]);
  useLayoutEffect(() => {
    if (preview && pads.current) layOutPads(pads.current, peopleOf(preview, app));
  }, [status?.draftRun, status?.botPlays]);

  const field = status?.draftRun?.setup.game.field;
  const waiting = status && !status.botPlays && status.paused && !compact;
  const invitation = status?.over
    ? t("Game over. Tap to play again.")
    : t("Tap or press Space to play.");
  return (
    <div
      class={compact ? "live compact" : "live"}
      aria-busy={!!status?.busy}
      data-tall={!!field && field.h > field.w}
      data-tick={status?.tick}
      data-paused={status?.paused}
    >
      <div
        class={phone ? "live-view phone" : "live-view"}
        style={{ "--ratio": phone && phone.w / phone.h }}
      >
        <div
          ref={surface}
          class={app.settings.get("swapSides") ? "live-picture swapped" : "live-picture"}
          role="application"
          aria-label={t("Live preview")}
          tabIndex={0}
        >
          <canvas ref={canvas} />
          <div ref={pads} class="pads" />
        </div>
        <p class="live-note" role="status">{status?.note || (waiting ? invitation : "")}</p>
        {status?.busy && <p class="live-busy">{status.busy}</p>}
        {preview && !compact && <ShapeButton shape={preview.shape} />}
        {compact && (
          <button
            type="button"
            class="live-corner"
            aria-label={t("Restart")}
            // So that it does not put the keyboard away.
            onMouseDown={(event) => event.preventDefault()}
            onClick={restart}
          >
            <Icon name="restart" />
          </button>
        )}
      </div>
      {preview && (
        <Controls
          preview={preview}
          onRestart={restart}
          onTakeOver={() => surface.current?.focus()}
        />
      )}
    </div>
  );
}
