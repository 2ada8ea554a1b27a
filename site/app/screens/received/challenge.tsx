/** A challenge that has arrived: what its inputs really earn, what that proves, and Play. */
import { useEffect, useState } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../../core/kernel/mod.ts";
import type { Replay } from "../../../../core/replay/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { type MixSetup, resolveMix, type Verification } from "../../../session/mod.ts";
import { loadStyles } from "../../boot/mod.ts";
import { type App, type Challenge, messageOf, prepareChallenge } from "../../state/mod.ts";
import { showDialog, Source } from "../../ui/mod.ts";
import { Guests } from "./payload.tsx";

/** Resolves once it is showing. */
export async function showChallenge(app: App, replay: Replay): Promise<void> {
  await loadStyles("screens.css");
  app.navigation.close("received");
  showDialog(
    { key: "received", kind: "sheet", label: "A challenge", className: "received" },
    (close) => <ChallengeSheet {...{ app, replay, close }} />,
  );
}

interface Checked {
  readonly challenge: Challenge;
  readonly verification: Verification;
  readonly setup: MixSetup;
}

interface ChallengeProps {
  app: App;
  replay: Replay;
  close(): void;
}

function ChallengeSheet({ app, replay, close }: ChallengeProps) {
  const [progress, onProgress] = useState(0);
  const [race, setRace] = useState<Checked>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const leaving = new AbortController();
    prepareChallenge(replay, "sent", app.sandbox, { onProgress, signal: leaving.signal })
      .then(async (checked) =>
        setRace({ ...checked, setup: await resolveMix(checked.challenge.mix) })
      )
      .catch((error) => setProblem(messageOf(error)));
    return () => leaving.abort();
  }, []);

  async function play(): Promise<void> {
    if (race) await app.play(race.challenge);
    app.navigation.closeAll();
  }

  return (
    <>
      <section tabIndex={0} aria-labelledby="received-title">
        <h2 id="received-title">Beat my run</h2>
        <div role="status">
          {race && <Earnings claim={replay} race={race} />}
          {problem && <p class="problem">{problem}</p>}
          {!race && !problem && (
            <label>
              Playing it through to check the score… <progress value={progress} />
            </label>
          )}
        </div>
        {race && <Facts race={race} />}
        {race && <p>Play to race its ghost, on the same course.</p>}
        {race && (
          <p>
            This device has just played the recorded inputs again. That proves that they earn this
            score, not that a person pressed them.
          </p>
        )}
        {race && <Guests guests={race.challenge.mix.guests ?? []} />}
        {problem && replay.guests.map((guest) => <Source key={guest.file} guest={guest} />)}
      </section>
      {race && (
        <footer role="group">
          <button type="button" class="button primary" ref={focus} onClick={play}>Play</button>
          <button
            type="button"
            class="button"
            onClick={() => app.open({ screen: "replay", replay: race.challenge.replay })}
          >
            Watch
          </button>
        </footer>
      )}
      <button type="button" class="button done" onClick={close}>Close</button>
    </>
  );
}

function focus(button: HTMLButtonElement | null): void {
  button?.focus();
}

function Earnings({ claim, race: { verification } }: { claim: Replay; race: Checked }) {
  return (
    <>
      <p class="earned" data-hash={verification.summary.hash}>
        Score <b>{verification.summary.score}</b>
      </p>
      {verification.earned
        ? <p class="success">Checked: its inputs earn this score.</p>
        : (
          <p class="problem">
            It claims {claim.score}, and that does not hold. {verification.reason}
          </p>
        )}
    </>
  );
}

/** Changed tuning can make any score easy, so it is shown beside the score. */
function Facts({ race: { challenge, setup } }: { race: Checked }) {
  const { seed, ticks, daily, tuning } = challenge.replay;
  const plugins = setup.plugins.filter(({ cosmetic }) => !cosmetic);
  const title = titleOf(setup.game);
  const mods = plugins.filter((plugin) => plugin !== setup.game).map(titleOf);
  const changes = plugins.flatMap(({ name, tuning: knobs }) =>
    Object.entries(tuning[name] ?? {}).filter(([key, value]) => value !== knobs?.[key]?.default)
  );
  return (
    <ul class="facts">
      <li>Game: {title}</li>
      {mods.length > 0 && <li>With: {mods.join(", ")}</li>}
      {changes.length > 0 && <li>Tuning: {changes.map((pair) => pair.join(" = ")).join(", ")}</li>}
      <li>{Math.round(ticks / TICKS_PER_SECOND)} s</li>
      <li>{daily ? `The daily course of ${daily}` : `Seed: ${seed}`}</li>
    </ul>
  );
}
