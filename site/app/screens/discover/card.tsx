import type { VNode } from "preact";
import { CardTitle, useId } from "../../ui/mod.ts";

interface Props {
  picture: VNode;
  title: string;
  description: string;
  byline?: string;
  onPress(): void;
}

/** One thing to discover. Its title is its name, and the rest describes it. */
export function ListingCard({ picture, title, description, byline, onPress }: Props) {
  const id = useId();
  return (
    <div class="card listing">
      {picture}
      <CardTitle describedBy={id} onPress={onPress}>{title}</CardTitle>
      <span id={id}>{description}</span>
      {byline && <small>{byline}</small>}
    </div>
  );
}
