/** A replay that ends in a plugin's failure: what failed and where, and ways to look into it. */
import { describeFault, type Fault, TICKS_PER_SECOND } from "../../../../core/kernel/mod.ts";
import type { Replay } from "../../../../core/replay/mod.ts";
import { stemOf } from "../../../../core/sandbox/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { t } from "../../../languages/mod.ts";
import type { Mix } from "../../../session/mod.ts";
import { type App, remix } from "../../state/mod.ts";
import { Button, Frame, Icon, Sources } from "../../ui/mod.ts";

interface Props {
  app: App;
  replay: Replay;
  fault: Fault;
  /** None if a guest failed as it loaded, and then there is no run to watch. */
  mix?: Mix;
  close(): void;
}

export function BugReport({ app, replay, fault, mix, close }: Props) {
  const guests = mix?.guests ??
    replay.guests.map((guest) => ({ name: stemOf(guest.file), guest, imports: [] }));
  const culprit = guests.find(({ name }) => name === fault.plugin);
  const name = titleOf(culprit ?? { name: fault.plugin });
  const seconds = Math.round(fault.tick / TICKS_PER_SECOND);

  const footer = (
    <>
      {culprit && (
        <Button icon="code" onPress={() => remix(app, culprit, guests)}>
          {t("Open in the Workshop")}
        </Button>
      )}
      {mix && (
        <Button
          kind="primary"
          icon="eye"
          onPress={() => app.open({ screen: "replay", replay })}
        >
          {t("Watch it fail")}
        </Button>
      )}
    </>
  );
  return (
    <Frame title={t("Bug report")} onClose={close} footer={(culprit || mix) && footer}>
      <div class="crash" role="status">
        <Icon name="warning" />
        <h3>{t("{name} crashed", { name })}</h3>
        <p>
          {t(
            "{seconds, plural, =0 {It failed at the very start.} one {It failed # second into this run.} other {It failed # seconds into this run.}}",
            { seconds },
          )}
        </p>
      </div>
      <p class="source" lang="en">{describeFault(fault)}</p>
      <Sources guests={replay.guests} />
    </Frame>
  );
}
