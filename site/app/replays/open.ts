/** The ways into a replay. What does the work loads only when it is wanted. */
import type { Replay } from "../../../core/replay/replay.ts";
import type { Arcade } from "../arcade.ts";

/** Opens the viewer. It reports its own errors. */
export function watch(arcade: Arcade, replay: Replay): void {
  withViewer(arcade, ({ openViewer }) => openViewer(arcade, replay));
}

/** Downloads its file. It reports its own errors. */
export function saveReplay(arcade: Arcade, replay: Replay): void {
  withViewer(arcade, ({ saveFile }) => saveFile(replay));
}

function withViewer({ notify }: Arcade, use: (viewer: typeof import("./mod.tsx")) => unknown) {
  import("./mod.tsx").then(use).catch(() => {
    notify("Could not load the part that opens replays. Check the network, then reload.");
  });
}
