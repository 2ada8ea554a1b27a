/** A challenge that has arrived: what its inputs really earn, what that proves, and Play. */
import { useEffect, useState } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../core/kernel/time.ts";
import type { Replay } from "../../../core/replay/replay.ts";
import type { Arcade } from "../arcade.ts";
import { loadStyles } from "../assets.ts";
import { showDialog } from "../menu/dialog.ts";
import { titleOf } from "../menu/screen.ts";
import { messageOf } from "../recovery.ts";
import { Guests } from "../share/received.tsx";
import { Source } from "../share/source.tsx";
import { planRace, type Race } from "./race.ts";

/** Resolves once the player has answered. */
export async function showChallenge(arcade: Arcade, replay: Replay): Promise<void> {
  const { page, stage } = arcade.booted;
  await loadStyles("menu.css");
  document.querySelector<HTMLDialogElement>("dialog.received")?.close();
  stage.pause();
  // The dialog gives the focus back when it closes. From here, Space plays.
  page.prompt.focus();
  const dialog = showDialog(
    "menu received",
    "A challenge",
    (close) => <Challenge {...{ arcade, replay, close }} />,
  );
  await new Promise((answered) => dialog.addEventListener("close", answered));
}

interface ChallengeProps {
  arcade: Arcade;
  replay: Replay;
  close(): void;
}

function Challenge({ arcade, replay, close }: ChallengeProps) {
  const [progress, onProgress] = useState(0);
  const [race, setRace] = useState<Race>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const leaving = new AbortController();
    planRace(arcade, replay, "sent", { onProgress, signal: leaving.signal }).then(
      setRace,
      (error) => setProblem(messageOf(error)),
    );
    return () => leaving.abort();
  }, []);

  async function play(): Promise<void> {
    await arcade.visit(race?.visit);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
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
        {race && <Guests guests={race.visit.guests} />}
        {problem && replay.guests.map((guest) => <Source key={guest.file} guest={guest} />)}
      </section>
      {race && (
        <footer role="group">
          <button type="button" class="chip primary" ref={focus} onClick={play}>Play</button>
          <button type="button" class="chip" onClick={() => arcade.replays.watch(race.honest)}>
            Watch
          </button>
        </footer>
      )}
      <button type="button" class="chip done" onClick={close}>Close</button>
    </>
  );
}

function focus(button: HTMLButtonElement | null): void {
  button?.focus();
}

function Earnings({ claim, race: { verification, honest } }: { claim: Replay; race: Race }) {
  return (
    <>
      <p class="earned" data-hash={verification.summary.hash}>
        Score <b>{honest.score}</b>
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
function Facts({ race: { honest, plugins } }: { race: Race }) {
  const { seed, ticks, daily, tuning } = honest;
  const [title, ...mods] = plugins.map(titleOf);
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
