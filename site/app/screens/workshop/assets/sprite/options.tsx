/** What is done to a whole picture: resize it, flip it, or take it from a file. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CLEAR, MAX_SPRITE_SIDE } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { messageOf } from "../../../../state/mod.ts";
import { Button, Icon } from "../../../../ui/mod.ts";
import type { Asset } from "../asset.ts";
import { flipAcross, resize, Resizer, sizeOf } from "../grid/mod.ts";
import { decodePicture } from "./decode.ts";
import { MAX_NEW_COLOURS, type Pixels, quantise } from "./quantise.ts";
import { changeFrames, setColours, setFrame, type SpriteInSource } from "./source.ts";

interface OptionsProps {
  sprite: SpriteInSource;
  frame: number;
  edit: Asset["edit"];
  close(): void;
}

export function Options({ sprite, frame, edit, close }: OptionsProps) {
  const [problem, setProblem] = useState("");
  const rows = sprite.frames[frame];
  const size = sizeOf(rows);

  function place(picture: Pixels): void {
    const { rows, added } = quantise(picture, size, sprite.palette);
    if (rows.join("").replaceAll(CLEAR, "") === "") {
      throw new Error(t("At this size, all of that picture is see-through."));
    }
    edit([...setColours(sprite, added), ...setFrame(sprite, frame, rows)]);
    close();
  }
  // The text may change, or the drawer close, while a file is being read.
  const latest = useRef<typeof place>(undefined);
  useLayoutEffect(() => {
    latest.current = place;
    return () => latest.current = undefined;
  });

  async function choose(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    try {
      const picture = await decodePicture(file);
      latest.current?.(picture);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <>
      <Resizer
        size={size}
        max={MAX_SPRITE_SIDE}
        onChange={(to, edges) => edit(changeFrames(sprite, (each) => resize(each, to, edges)))}
      />
      <div class="buttons">
        <Button icon="flip" onPress={() => edit(setFrame(sprite, frame, flipAcross(rows)))}>
          {t("Flip")}
        </Button>
        <Button icon="upend" onPress={() => edit(setFrame(sprite, frame, rows.toReversed()))}>
          {t("Upside down")}
        </Button>
        <label class="button">
          <Icon name="picture" />
          <span>{t("Import a picture")}</span>
          <input type="file" accept="image/*" onChange={(event) => choose(event.currentTarget)} />
        </label>
      </div>
      {problem && <p class="status problem" role="alert">{problem}</p>}
      <small>
        {t("A picture is shrunk to {w} × {h}, with up to {colours} new colours.", {
          ...size,
          colours: MAX_NEW_COLOURS,
        })}
      </small>
    </>
  );
}
