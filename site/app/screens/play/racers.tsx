/** In split screen: whose half is whose, and who is out. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { render } from "preact";
import { t } from "../../../languages/mod.ts";
import type { Booted } from "../../boot/mod.ts";
import { isRace } from "../../state/mod.ts";
import type { Attempt } from "./attempt.ts";

/** Gives a function to call after each frame. */
export function showRacers(
  { page, stage }: Booted,
  current: ReadonlySignal<Attempt | undefined>,
): () => void {
  const isOut = [signal(false), signal(false)];

  function Racers() {
    if (!current.value || !isRace(current.value.mode)) return null;
    const halves = [t("Top player"), t("Bottom player")].map((name, index) => (
      <div key={name} class={isOut[index].value ? "racer out" : "racer"}>
        <p>{name}</p>
        {isOut[index].value && <strong>{t("You are out!")}</strong>}
      </div>
    ));
    return <>{halves}</>;
  }

  render(<Racers />, page.racers);
  return () => {
    for (let i = 0; i < isOut.length; i++) {
      isOut[i].value = stage.panes.at(i)?.frames.current.over ?? false;
    }
  };
}
