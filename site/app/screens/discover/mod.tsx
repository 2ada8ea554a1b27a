import type { App } from "../../state/mod.ts";
import { Import } from "./import.tsx";
export function DiscoverTab({ app }: { app: App }) {
  return <Import app={app} />;
}
