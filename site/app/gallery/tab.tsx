/** Stands in for the Gallery screen in the menu, until that has loaded. */
import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadStyles } from "../assets.ts";
import type { ScreenProps } from "../menu/screen.ts";

export function Gallery(props: ScreenProps) {
  const [Screen, setScreen] = useState<FunctionComponent<ScreenProps>>();
  useEffect(() => {
    Promise.all([import("./mod.ts"), loadStyles("gallery.css")])
      .then(([{ Browse }]) => Browse, () => Failure)
      .then((loaded) => setScreen(() => loaded));
  }, []);
  return Screen ? <Screen {...props} /> : null;
}

function Failure() {
  return <p class="problem">Could not load the gallery. Check the network, then reload.</p>;
}
