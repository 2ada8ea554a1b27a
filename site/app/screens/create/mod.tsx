import type { App } from "../../state/mod.ts";
import { Button } from "../../ui/mod.ts";
export function CreateTab({ app }: { app: App }) {
  return <Button onPress={() => app.open({ screen: "workshop" })}>Workshop</Button>;
}
