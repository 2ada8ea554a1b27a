/** A stage on the rasteriser, with a screen that refreshes only when a test says so. */
import type { Plugin } from "dino";
import { createPresenter, plainView } from "../../core/frame/mod.ts";
import { createRaster } from "../../core/frame/raster.ts";
import { createControls, createStage, hostLocally, type Pane } from "../../core/stage/mod.ts";
import { play } from "./blank-game.ts";

export const TICK_MS = 1000 / 60;

/** Opens a pane for each entry. On a whole screen, a field unit is a pixel. */
export function testStage(...panes: (Partial<Pane> & { plugins: Plugin[] })[]) {
  const renderer = createRaster(100, 100);
  const requests: ((nowMs: number) => void)[] = [];
  const told: (string | number)[] = [];
  const stage = createStage({
    renderer,
    presenter: createPresenter(renderer),
    requestFrame: (callback) => requests.push(callback),
    onPhase: (phase) => told.push(phase),
    onCount: (beats) => told.push(beats),
  });
  const players = panes.map((pane) => {
    const played = play(pane.plugins);
    return { ...played, controls: createControls(Object.keys(played.run.plan.actions)) };
  });
  stage.redraw({ ...plainView(100, 100), pixelRatio: 1 });
  stage.open(players.map(({ run, controls }, n) => (
    { ...panes[n], run: hostLocally(run), input: controls }
  )));

  let nowMs = 0;
  function refresh(atMs: number) {
    nowMs = atMs;
    for (const callback of requests.splice(0)) callback(nowMs);
  }
  function refreshUntil(endMs: number, hertz = 60) {
    while (nowMs < endMs) refresh(Math.min(endMs, nowMs + 1000 / hertz));
  }
  function pixel(x: number, y: number) {
    const at = (y * renderer.w + x) * 4;
    return [...renderer.pixels.subarray(at, at + 3)];
  }
  return { ...players[0], players, stage, requests, told, refresh, refreshUntil, pixel };
}
