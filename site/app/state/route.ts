/** Each screen that can open over the game, and what it opens on. */
import type { GuestPlugin } from "../../../core/guest.ts";
import type { Replay } from "../../../core/replay/mod.ts";
import type { Draft, SharePayload } from "../../formats/mod.ts";

export type MenuTab = "Games" | "Mods" | "Gallery" | "Import" | "Tuning" | "Records" | "Settings";

export type Route =
  | { readonly screen: "menu"; readonly tab: MenuTab }
  /** With a `remix` it opens on a copy of that, and otherwise on the latest draft. */
  | { readonly screen: "workshop"; readonly remix?: GuestPlugin }
  /** `page` is such as `cookbook` or `engine#events`. Default: where it was left. */
  | { readonly screen: "manual"; readonly page?: string; openInWorkshop(source: string): void }
  | { readonly screen: "replay"; readonly replay: Replay }
  | { readonly screen: "received"; readonly payload: SharePayload }
  | { readonly screen: "challenge"; readonly replay: Replay }
  /** An entry of the gallery. `host` is that of the link which named it, if that had one. */
  | { readonly screen: "entry"; readonly id: string; readonly host?: string }
  /** A `draft` can be published too. */
  | {
    readonly screen: "share";
    readonly payload: SharePayload;
    readonly title: string;
    readonly draft?: Draft;
  }
  | { readonly screen: "share-replay"; readonly replay: Replay }
  | { readonly screen: "share-link"; readonly link: string; readonly title: string };
