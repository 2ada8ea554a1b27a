/** Runs in the page under `dino dev`, before the app does, and gives it the plugin as a link. */

export interface DevNews {
  /** The last good save, as a link's fragment. Empty until there is one. */
  readonly fragment: string;
  /** What is wrong with the latest save, if anything. */
  readonly problem?: string;
}

const shown = document.currentScript?.dataset.fragment ?? "";
if (shown) {
  const address = new URL(location.href);
  address.searchParams.set("play", "");
  address.hash = shown;
  history.replaceState(null, "", address);
}

const banner = document.createElement("p");
banner.className = "dev-problem";
banner.setAttribute("role", "alert");

new EventSource("live").addEventListener("message", ({ data }) => {
  const { fragment, problem }: DevNews = JSON.parse(data);
  if (fragment !== shown) return location.reload();
  if (!problem) return banner.remove();
  banner.textContent = problem;
  document.body.append(banner);
});
