import type { GuestPlugin } from "../../../../core/guest.ts";
import type { App } from "../../state/mod.ts";
import { Frame, showDialog, Source } from "../../ui/mod.ts";
export function showPlugin(app: App, plugin: GuestPlugin): void {
  showDialog(
    { key: "plugin", kind: "screen", label: plugin.name },
    (close) => (
      <Frame title={plugin.name} onBack={close}>
        <Source guest={plugin.guest} />
      </Frame>
    ),
  );
}
