/** A guest that was not answering when the app closed is not started when the app next opens. */
import * as v from "valibot";
import { type Sandbox, stemOf } from "../../../core/sandbox/mod.ts";
import { titleOf } from "../../components/mod.ts";
import { t } from "../../languages/mod.ts";
import type { Notify } from "./notices.ts";
import type { Kind, LocalStore } from "./storage/mod.ts";

/** The files of the guests that are not answering. If it is still stored at a start, they hung. */
const STALLED: Kind<readonly string[]> = { key: "plugins/stalled", schema: v.array(v.string()) };

export function watchForHangs(sandbox: Sandbox, store: LocalStore): Sandbox {
  sandbox.onStall = (files) => store.write(STALLED, files.length ? files : undefined);
  return sandbox;
}

/** Says whether there were any. */
export function reportHungGuests(store: LocalStore, notify: Notify): boolean {
  const files = store.read(STALLED);
  if (!files) return false;
  store.write(STALLED, undefined);
  const names = files.map((file) => titleOf({ name: stemOf(file) })).join(", ");
  notify(t("The app froze while playing {names}, so it has opened on the plain game.", { names }));
  return true;
}
