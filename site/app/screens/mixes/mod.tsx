import type { App } from "../../state/mod.ts";
import { Button } from "../../ui/mod.ts";
export function MixesTab({ app }: { app: App }) {
  return (
    <div class="cards">
      {app.mixes.list().map(({ id, mix }) => (
        <Button
          key={id}
          onPress={() => app.open({ screen: "mix", id })}
        >
          {mix.game}
        </Button>
      ))}
    </div>
  );
}
