/** A sprite's frames, down the side of the board. */
import { MAX_SPRITE_FRAMES } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { Button } from "../../../../ui/mod.ts";
import type { Asset } from "../asset.ts";
import { removeItem } from "../edits.ts";
import { blank, type Rows, sizeOf, Swatch } from "../grid/mod.ts";
import { addFrame, type SpriteInSource } from "./source.ts";

interface FramesProps {
  sprite: SpriteInSource;
  frame: number;
  edit: Asset["edit"];
  onChoose(frame: number): void;
}

export function Frames({ sprite, frame, edit, onChoose }: FramesProps) {
  const { frames, palette, written } = sprite;
  const isFull = frames.length >= MAX_SPRITE_FRAMES;
  function add(rows: Rows): void {
    edit(addFrame(sprite, frame, rows));
    onChoose(frame + 1);
  }
  return (
    <div class="grid-side grid-frames" role="group" aria-label={t("Frames")}>
      {frames.map((rows, index) => (
        <Swatch
          key={index}
          look={{ palette, rows }}
          letter={String(index + 1)}
          label={t("Frame {number}", { number: index + 1 })}
          on={index === frame}
          onPress={() => onChoose(index)}
        />
      ))}
      <Button
        icon="copy"
        label={t("Copy the frame")}
        disabled={isFull}
        onPress={() => add(frames[frame])}
      />
      <Button
        icon="file"
        label={t("Add an empty frame")}
        disabled={isFull}
        onPress={() => add(blank(sizeOf(frames[0])))}
      />
      <Button
        icon="trash"
        label={t("Delete the frame")}
        disabled={frames.length === 1}
        onPress={() => edit(removeItem(written.pixels, frame))}
      />
    </div>
  );
}
