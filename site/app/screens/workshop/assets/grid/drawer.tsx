/** Rises over an editor's tools, and leaves the preview in view. Back closes it first. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../../../languages/mod.ts";
import type { App } from "../../../../state/mod.ts";
import { Button } from "../../../../ui/mod.ts";

interface DrawerProps {
  app: App;
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

const KEY = "asset-drawer";

export function Drawer({ app: { navigation }, title, onClose, children }: DrawerProps) {
  const drawer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const covered = drawer.current?.closest(".asset-body")?.querySelector(".grid-editor");
    navigation.push({ key: KEY, onClose });
    covered?.setAttribute("inert", "");
    drawer.current?.focus();
    return () => {
      navigation.close(KEY);
      covered?.removeAttribute("inert");
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <div
      class="grid-backdrop"
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <div class="grid-drawer" ref={drawer} role="group" aria-label={title} tabIndex={-1}>
        <div>
          <h3>{title}</h3>
          <Button icon="close" kind="quiet" label={t("Close")} onPress={onClose} />
        </div>
        <div>{children}</div>
      </div>
    </div>
  );
}
