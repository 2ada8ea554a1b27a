/** One go at the cabinet: its runs, from their launch to their seats on the stage. */
import type { Wardrobe } from "../../../core/assets/mod.ts";
import type { Speaker } from "../../../core/frame/sound.ts";
import type { Fault } from "../../../core/kernel/fault.ts";
import type { Setup } from "../../../core/setup.ts";
import { createControls } from "../../../core/stage/controls.ts";
import type { Controls, Seat } from "../../../core/stage/mod.ts";
import type { Launched, Launcher } from "../launch.ts";
import type { Rules } from "../storage/records.ts";
import type { Round } from "./contest.ts";
import { BOTTOM_HALF, TOP_HALF } from "./people.ts";
import { record, type Recorder } from "./recorder.ts";

export interface Bout {
  rules: Rules;
  readonly round?: Round;
  readonly seed: number;
  /** One for the player, or two in split screen. A ghost's is not among them. */
  runs: readonly Launched[];
  controls: readonly Controls[];
  inputs: readonly Recorder[];
  /** A rule plugin's failure. */
  fault?: Fault;
}

const SEEDS = 1e9;

export function planBout(rules: Rules, round?: Round): Bout {
  const seed = round?.seed ?? rules.seed ?? Math.floor(Math.random() * SEEDS);
  return { rules, round, seed, runs: [], controls: [], inputs: [] };
}

export function setupOf({ rules, seed, round }: Bout): Setup {
  return round?.arrange?.({ ...rules, seed }) ?? { ...rules, seed };
}

/** Starts each run, and the ghost if there is one. If any cannot start, none is left open. */
export async function launchBout(
  bout: Bout,
  { launcher, wardrobe, speaker }: { launcher: Launcher; wardrobe: Wardrobe; speaker: Speaker },
  onFault: (fault: Fault) => void,
): Promise<Seat[]> {
  const areas = bout.rules.race ? [TOP_HALF, BOTTOM_HALF] : [undefined];
  const ghost = bout.round?.ghost;
  const launch = () =>
    launcher.launch(setupOf(bout), (fault) => {
      if (!fault.cosmetic) bout.fault ??= fault;
      onFault(fault);
    });
  const [launches, ghosts] = await Promise.all([
    Promise.allSettled(areas.map(launch)),
    Promise.allSettled(ghost ? [ghost()] : []),
  ]);
  bout.runs = started(launches);
  const ghostSeats = started(ghosts);
  const failure = [...launches, ...ghosts].find((launch) => launch.status === "rejected");
  if (failure) {
    for (const { hosted } of bout.runs) hosted.close();
    for (const { run } of ghostSeats) run.close();
    throw failure.reason;
  }

  bout.controls = bout.runs.map(({ hosted }) => createControls(Object.keys(hosted.plan.actions)));
  bout.inputs = bout.controls.map(record);
  /** In split screen, one tune is enough. */
  const withoutMusic: Speaker = {
    play: (sound, cue) => sound.channel !== "music" && speaker.play(sound, cue),
  };
  const seats: Seat[] = bout.runs.map(({ hosted, guard }, index) => ({
    run: hosted,
    guard,
    input: bout.inputs[index],
    area: areas[index],
    speaker: index ? withoutMusic : speaker,
  }));
  return [...seats, ...ghostSeats].map((seat, index) => ({
    ...seat,
    looks: wardrobe.looks({ rival: index > 0 }),
  }));
}

function started<Value>(launches: readonly PromiseSettledResult<Value>[]): Value[] {
  return launches.flatMap((launch) => launch.status === "fulfilled" ? [launch.value] : []);
}
