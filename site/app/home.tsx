/** The four places, under one row of tabs that never changes. */
import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { t } from "../languages/mod.ts";
import { CreateTab } from "./screens/create/mod.tsx";
import { DiscoverTab } from "./screens/discover/mod.tsx";
import { MixesTab } from "./screens/mixes/mod.tsx";
import { SettingsTab } from "./screens/settings/mod.tsx";
import type { App, Tab } from "./state/mod.ts";
import { Frame, Icon, type IconName, showDialog } from "./ui/mod.ts";

interface Place {
  readonly tab: Tab;
  readonly icon: IconName;
  readonly title: string;
  readonly Content: FunctionComponent<{ app: App }>;
}

const places = (): Place[] => [
  { tab: "play", icon: "gamepad", title: t("Play"), Content: MixesTab },
  { tab: "create", icon: "pencil", title: t("Create"), Content: CreateTab },
  { tab: "discover", icon: "compass", title: t("Discover"), Content: DiscoverTab },
  { tab: "settings", icon: "gear", title: t("Settings"), Content: SettingsTab },
];

const currentTab = signal<Tab>("play");

export function showHome(app: App, first: Tab): void {
  currentTab.value = first;
  showDialog({ key: "home", kind: "screen", label: t("Menu"), className: "home" }, (close) => {
    const all = places();
    const [{ tab: shown, title, Content }] = all.filter(({ tab }) => tab === currentTab.value);
    return (
      <>
        <Frame key={shown} title={title} onClose={close}>
          <Content app={app} />
        </Frame>
        <nav class="tabs" aria-label={t("Menu")}>
          {all.map(({ tab, icon, title }) => (
            <button
              key={tab}
              type="button"
              aria-current={tab === shown ? "page" : undefined}
              autofocus={tab === first}
              onClick={() => currentTab.value = tab}
            >
              <Icon name={icon} />
              {title}
            </button>
          ))}
        </nav>
      </>
    );
  });
}
