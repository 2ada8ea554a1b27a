/** Each screen that can open over the game, and what it opens on. */
import type { GuestPlugin } from "../../../core/guest.ts";
import type { Plugin } from "../../../core/mod.ts";
import type { Replay } from "../../../core/replay/mod.ts";
import type { Draft, SharePayload } from "../../formats/mod.ts";

export type Tab = "play" | "create" | "discover" | "settings";

export type Route =
  | { readonly screen: "home"; readonly tab: Tab }
  /** One of the device's mixes: its mode, mods, tuning and records. */
  | { readonly screen: "mix"; readonly id: string }
  /** Each table of records, whether or not a mix still has its rules. */
  | { readonly screen: "records" }
  /** A guest by itself: its source, its earlier versions, and what can be done with it. */
  | { readonly screen: "plugin"; readonly plugin: GuestPlugin }
  /** It opens on the draft with this id, or on a copy of `remix`, or else on the latest draft. */
  | {
    readonly screen: "workshop";
    readonly draft?: string;
    readonly remix?: Pick<GuestPlugin, "name" | "author" | "guest">;
  }
  /** The list of drafts, over the Workshop. `open` is also called when the open draft's text changes. */
  | { readonly screen: "drafts"; readonly currentId: string; open(draft: Draft): void }
  /** `page` is such as `cookbook` or `engine#events`. Default: where it was left. */
  | { readonly screen: "manual"; readonly page?: string; openInWorkshop(source: string): void }
  | { readonly screen: "replay"; readonly replay: Replay }
  | { readonly screen: "received"; readonly payload: SharePayload }
  | { readonly screen: "example"; readonly plugin: Plugin }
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
  | {
    readonly screen: "share-link";
    readonly link: string;
    readonly title: string;
    readonly unlisted?: boolean;
  };
