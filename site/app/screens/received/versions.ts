/** Tells a newer version of a kept plugin from a different plugin that has the same name. */
import { codeOf, type GuestPlugin } from "../../../../core/guest.ts";
import { type App, gallery, originOf } from "../../state/mod.ts";

/** The kept plugins that have the name of a received one, and other code. */
export interface Namesakes {
  /** The received ones are newer versions of these. */
  readonly outdated: readonly GuestPlugin[];
  readonly different: readonly GuestPlugin[];
}

export async function findNamesakes(app: App, guests: readonly GuestPlugin[]): Promise<Namesakes> {
  const outdated = [], different = [];
  for (const sent of guests) {
    const kept = app.library.list().find(({ name }) => name === sent.name);
    if (!kept || codeOf(kept.guest) === codeOf(sent.guest)) continue;
    if (await isNewer(app, sent, kept)) outdated.push(kept);
    else different.push(kept);
  }
  return { outdated, different };
}

async function isNewer({ store, library }: App, sent: GuestPlugin, kept: GuestPlugin) {
  const [sentId, keptId] = [sent, kept].map(({ guest }) => originOf(store, codeOf(guest)));
  // The gallery knows who published what. Without it, there is only what the plugins say.
  const answer = sentId && keptId ? await succeeds(sentId, keptId).catch(() => {}) : undefined;
  if (answer !== undefined) return answer;

  if (sent.author !== kept.author) return false;
  const order = (sent.version ?? "").localeCompare(kept.version ?? "", "en", { numeric: true });
  if (order !== 0) return order > 0;
  const earlier = await library.history(sent.name);
  return !!sent.author &&
    !earlier.some(({ plugin }) => codeOf(plugin.guest) === codeOf(sent.guest));
}

/** Whether one entry of the gallery is a later version of another. */
async function succeeds(id: string, earlierId: string): Promise<boolean> {
  const { newer } = await gallery.get(earlierId);
  return newer !== null && (newer.id === id || await succeeds(id, newer.id));
}
