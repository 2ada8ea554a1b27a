import type { App } from "../../state/mod.ts";
import { Frame, showDialog } from "../../ui/mod.ts";
export function showMix(app: App, id: string): void {
  showDialog(
    { key: "mix", kind: "screen", label: id },
    (close) => <Frame title={id} onBack={close}>{id}</Frame>,
  );
}
