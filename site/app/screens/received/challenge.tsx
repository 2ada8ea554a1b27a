/** A replay that has arrived. It is played through, and proves to be a challenge or a bug report. */
import { useEffect, useState } from "preact/hooks";
import { plainView } from "../../../../core/frame/mod.ts";
import type { Fault } from "../../../../core/kernel/mod.ts";
import type { Replay } from "../../../../core/replay/mod.ts";
import { isGuestError } from "../../../../core/sandbox/mod.ts";
import { language, t } from "../../../languages/mod.ts";
import { type Mix, type MixSetup, resolveMix, type Verification } from "../../../session/mod.ts";
import { type App, type Challenge, messageOf, prepareChallenge } from "../../state/mod.ts";
import { Button, Frame, MixPicture, nameOfGame, Sources } from "../../ui/mod.ts";
import { BugReport } from "./bug-report.tsx";
import { Changes } from "./changes.tsx";
import { Lead, showSheet } from "./sheet.tsx";

interface Checked {
  readonly challenge: Challenge;
  readonly verification: Verification;
  readonly setup: MixSetup;
}

type Check =
  | { readonly kind: "running"; readonly progress: number }
  | { readonly kind: "unplayable"; readonly reason: string }
  /** There is no mix if a guest failed as it loaded. */
  | { readonly kind: "crashed"; readonly fault: Fault; readonly mix?: Mix }
  | Checked & { readonly kind: "done" };

interface Props {
  app: App;
  replay: Replay;
  close(): void;
}

export function showChallenge(app: App, replay: Replay): void {
  showSheet(app, t("A run sent to you"), (close) => <SentRun {...{ app, replay, close }} />);
}

function SentRun(props: Props) {
  const { app, replay, close } = props;
  const [check, setCheck] = useState<Check>({ kind: "running", progress: 0 });
  useEffect(() => {
    const leaving = new AbortController();
    const onProgress = (progress: number) => setCheck({ kind: "running", progress });
    runCheck(app, replay, onProgress, leaving.signal).then(setCheck);
    return () => leaving.abort();
  }, []);

  if (check.kind === "done") return <ChallengeSheet {...props} {...check} />;
  if (check.kind === "crashed") return <BugReport {...props} fault={check.fault} mix={check.mix} />;
  return (
    <Frame title={t("A run sent to you")} onClose={close}>
      {check.kind === "running"
        ? (
          <label class="checking">
            {t("Checking the score…")}
            <progress value={check.progress} />
          </label>
        )
        : (
          <>
            <p class="status problem" role="alert">{check.reason}</p>
            <Sources guests={replay.guests} />
          </>
        )}
    </Frame>
  );
}

async function runCheck(
  app: App,
  replay: Replay,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Check> {
  try {
    // With a view, a failure in `draw` comes to light too.
    const options = { onProgress, signal, view: plainView(innerWidth, innerHeight) };
    const checked = await prepareChallenge(replay, "sent", app.sandbox, options);
    const { challenge: { mix }, verification: { fault } } = checked;
    if (fault) return { kind: "crashed", fault, mix };
    return { kind: "done", ...checked, setup: await resolveMix(mix) };
  } catch (error) {
    if (isGuestError(error)) return { kind: "crashed", fault: error.fault };
    return { kind: "unplayable", reason: messageOf(error) };
  }
}

function ChallengeSheet({ app, replay, close, challenge, verification, setup }: Props & Checked) {
  const { score, hash } = verification.summary;
  const { daily, answers } = challenge.replay;
  // Its course goes without saying.
  const mix = { ...challenge.mix, seed: undefined };
  const { tag } = language.value;
  const day = daily &&
    new Date(daily).toLocaleDateString(tag, { dateStyle: "long", timeZone: "UTC" });
  const play = () => app.play(challenge).then(app.navigation.closeAll, app.report);
  const watch = () => app.open({ screen: "replay", replay: challenge.replay });

  const footer = (
    <>
      <Button icon="eye" onPress={watch}>{t("Watch")}</Button>
      <Button kind="primary" icon="play" onPress={play}>{t("Play")}</Button>
    </>
  );
  return (
    <Frame title={t("Beat my run")} onClose={close} footer={footer}>
      <Lead picture={<MixPicture app={app} mix={mix} />}>
        <p class="earned" role="status" data-hash={hash}>
          {t("Score to beat")} <b>{score.toLocaleString(tag)}</b>
        </p>
        <p>{day ? t("The daily course of {day}", { day }) : nameOfGame(mix, setup.game)}</p>
      </Lead>
      {!verification.earned && (
        <p class="status problem">
          {replay.score === score
            ? verification.reason
            : t("It claims {claimed, number}, but played again here it earns {score, number}.", {
              claimed: replay.score,
              score,
            })}
        </p>
      )}
      {answers !== undefined && <p class="status">{describeAnswer(score, answers)}</p>}
      <p>{t("Race its ghost, on the same course.")}</p>
      <Changes mix={mix} setup={setup} />
      <Sources guests={replay.guests} />
      <small>
        {t("Checked: its moves earn this score. That does not prove that a person made them.")}
      </small>
    </Frame>
  );
}

/** `score` is what the answer really earns. */
function describeAnswer(score: number, yours: number): string {
  if (score > yours) return t("This answers your challenge, and beats your {yours}.", { yours });
  return score === yours
    ? t("This answers your challenge, and equals your {yours}.", { yours })
    : t("This answers your challenge, and your {yours} still stands.", { yours });
}
