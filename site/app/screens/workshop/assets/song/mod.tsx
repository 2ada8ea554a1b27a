/**
 * The song editor: a grid of steps for each track, which plays as it is edited.
 * @module
 */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hertzOf, MAX_STEPS, MAX_TRACKS } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { Button, Icon, type IconName } from "../../../../ui/mod.ts";
import type { Asset } from "../asset.ts";
import { MutedNote, playSound, useSpeaker, WaveIcon } from "../sound/mod.tsx";
import { Grid } from "./grid.tsx";
import { notesOf } from "./notes.ts";
import { columnsOf, Pages } from "./pages.tsx";
import { guessScale } from "./scales.ts";
import { longerThan, SongSettings, VoiceSettings } from "./settings.tsx";
import { addTrack, readSong, setLength, setSteps, type WrittenSong } from "./source.ts";
import { usePlayback } from "./use-playback.ts";
import { nextVoice, voiceOf } from "./voices.ts";

type Tab = "notes" | "voice" | "song";

export function editorFor(asset: Asset): VNode {
  return <SongEditor asset={asset} written={readSong(asset.definition)} />;
}

/** Noise has no place in a scale. */
function pitchesOf({ tracks }: WrittenSong): number[] {
  return tracks.filter(({ sound }) => sound.wave !== "noise")
    .flatMap(({ steps }) => notesOf(steps)).map(({ pitch }) => pitch);
}

function SongEditor({ asset: { app, edit }, written }: { asset: Asset; written: WrittenSong }) {
  const { tracks, length, bar } = written;
  const speaker = useSpeaker(app);
  const { isPlaying, playhead, play, stop } = usePlayback(app, speaker, written.song);
  const [tab, setTab] = useState<Tab>("notes");
  const [scale, setScale] = useState(() => guessScale(pitchesOf(written)));
  const [chosen, choose] = useState(0);
  const index = Math.min(chosen, tracks.length - 1);
  const track = tracks[index];

  // The grid follows the song until it is touched, so that no page turns under a finger.
  const follows = useRef(false);
  const [stepInView, setStepInView] = useState(0);
  const columns = columnsOf(bar);
  const page = Math.floor(Math.min(stepInView, length - 1) / columns);
  useLayoutEffect(() =>
    playhead.subscribe((step) => {
      if (follows.current && step !== undefined) setStepInView(step - step % columns);
    }), [columns]);

  function show(step: number): void {
    follows.current = false;
    setStepInView(step);
  }

  function start(): void {
    follows.current = true;
    play(page * columns);
  }

  function addBar(): void {
    edit(setLength(written, Math.min(longerThan(length, bar), MAX_STEPS)));
    show(length);
  }

  function newTrack(): void {
    edit(addTrack(written, nextVoice(written).code));
    choose(tracks.length);
  }

  const trackList = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    trackList.current?.children[index].scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [index]);

  const tabButton = (name: Tab, icon: IconName, label: string) => (
    <button
      type="button"
      class="button"
      aria-pressed={tab === name}
      onClick={() => setTab(tab === name ? "notes" : name)}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );

  return (
    <div class="song-editor" data-track={index}>
      <MutedNote app={app} />
      <div class="song-bar">
        <div ref={trackList} class="song-tracks" role="group" aria-label={t("Tracks")}>
          {tracks.map((each, i) => (
            <button
              key={i}
              type="button"
              class="button"
              data-track={i}
              aria-pressed={i === index}
              onClick={() => {
                choose(i);
                if (tab === "song" || i === index) setTab("notes");
              }}
            >
              <WaveIcon wave={each.sound.wave} />
              <span>{voiceOf(each).label}</span>
            </button>
          ))}
          {tracks.length < MAX_TRACKS && (
            <Button icon="plus" kind="quiet" label={t("Add a track")} onPress={newTrack} />
          )}
        </div>
        {tabButton("voice", "sound", t("Voice"))}
        {tabButton("song", "sliders", t("Song"))}
      </div>
      {tab === "voice" && <VoiceSettings key={index} {...{ written, track, speaker, edit }} />}
      {tab === "song" && <SongSettings {...{ written, scale, setScale, edit }} />}
      {tab === "notes" && (
        <Grid
          key={index}
          {...{ written, track, scale, columns, playhead, show }}
          first={page * columns}
          hear={(pitch) =>
            playSound(speaker, { ...track.sound, pitch: [hertzOf(pitch)], vibrate: 0 })}
          onChange={(steps) => edit(setSteps(track, steps, bar))}
        />
      )}
      <div class="song-foot">
        <Button
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? t("Stop the song") : t("Play the song")}
          onPress={isPlaying ? stop : start}
        />
        <Pages
          {...{ written, track, page, playhead }}
          onPick={(page) => {
            show(page * columns);
            setTab("notes");
          }}
        />
        <Button
          icon="plus"
          kind="quiet"
          label={t("Add a bar")}
          disabled={length >= MAX_STEPS}
          onPress={addBar}
        />
      </div>
    </div>
  );
}
