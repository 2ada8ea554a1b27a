/** One mix: its picture, mode, mods, tuning and records, and what can be done with it. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { titleOf } from "../../../components/mod.ts";
import { t } from "../../../languages/mod.ts";
import type { SavedMix } from "../../state/mixes/mod.ts";
import type { App } from "../../state/mod.ts";
import {
  Button,
  Frame,
  Icon,
  type IconName,
  nameOfMix,
  showDialog,
  useSetup,
} from "../../ui/mod.ts";
import { createEditor, type Editor, type PartProps } from "./editor.ts";
import { Mods } from "./mods.tsx";
import { Overview, removeMix } from "./overview.tsx";
import { MixRecords } from "./records/mod.ts";
import { Tuning } from "./tuning.tsx";

export { showAllRecords } from "./records/mod.ts";

export async function showMix(app: App, id: string): Promise<void> {
  const editor = await createEditor(app, id);
  showDialog(
    { key: "mix", kind: "screen", label: t("Mix"), className: "mix", onClose: editor.close },
    (close) => {
      const saved = editor.saved();
      if (saved) return <MixScreen app={app} editor={editor} saved={saved} close={close} />;
      return <Frame title={t("Mix")} onBack={close}>{t("This mix has been deleted.")}</Frame>;
    },
  );
}

interface ScreenProps {
  app: App;
  editor: Editor;
  saved: SavedMix;
  close(): void;
}

function MixScreen({ app, editor, saved, close }: ScreenProps) {
  const { setup, problem } = useSetup(app, saved);
  if (!setup) {
    const name = saved.name ?? titleOf({ name: saved.mix.game });
    return (
      <Frame title={name} onBack={close}>
        {problem && <p class="status problem" role="alert">{problem}</p>}
        {problem && saved.kind !== "plain" && (
          <Button
            kind="danger"
            icon="trash"
            onPress={() => removeMix(app, saved, name)}
          >
            {t("Delete")}
          </Button>
        )}
      </Frame>
    );
  }

  const play = (kind: "solo" | "race") =>
    app.playMix(saved, kind).then(app.navigation.closeAll, app.report);
  const footer = (
    <>
      {setup.game.raceable && (
        <Button icon="people" onPress={() => play("race")}>{t("Race a friend")}</Button>
      )}
      <Button kind="primary" icon="play" onPress={() => play("solo")}>{t("Play")}</Button>
    </>
  );
  const props = { app, editor, saved, setup };
  return (
    <Frame title={nameOfMix(saved, setup)} onBack={close} footer={footer}>
      <Overview {...props} />
      <Parts {...props} />
    </Frame>
  );
}

/** One of the three shows at a time, so that none is a long scroll away. */
function Parts(props: PartProps) {
  const picked = useSignal<{ index: number } | undefined>(undefined);
  const shown = picked.value?.index ?? 0;
  const row = useRef<HTMLDivElement>(null);
  // On a low screen the part starts below the fold, where a tap would seem to do nothing.
  useLayoutEffect(() => {
    if (picked.value) row.current?.scrollIntoView({ block: "nearest" });
  }, [picked.value]);
  const parts = [
    { icon: "puzzle", title: t("Mods"), Content: Mods },
    { icon: "sliders", title: t("Tuning"), Content: Tuning },
    { icon: "trophy", title: t("Records"), Content: MixRecords },
  ] satisfies { icon: IconName; title: string; Content: unknown }[];
  const { Content } = parts[shown];
  return (
    <>
      <div class="mix-parts" ref={row}>
        {parts.map(({ icon, title }, index) => (
          <button
            key={icon}
            type="button"
            aria-pressed={index === shown}
            onClick={() => picked.value = { index }}
          >
            <Icon name={icon} />
            {title}
          </button>
        ))}
      </div>
      <Content {...props} />
    </>
  );
}
