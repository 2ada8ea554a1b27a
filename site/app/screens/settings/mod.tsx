/** The Settings tab. All of it is the device's, and no mix changes any of it. */
import type { App } from "../../state/mod.ts";
import { About } from "./about.tsx";
import { Backups } from "./backups.tsx";
import { Controls } from "./controls.tsx";
import { Languages } from "./languages.tsx";
import { Look } from "./look.tsx";
import { Offline } from "./offline.tsx";
import { Sound } from "./sound.tsx";

export function SettingsTab({ app }: { app: App }) {
  return (
    <div class="settings">
      <Sound app={app} />
      <Look app={app} />
      <Controls app={app} />
      <Languages app={app} />
      <Offline app={app} />
      <Backups app={app} />
      <About app={app} />
    </div>
  );
}
