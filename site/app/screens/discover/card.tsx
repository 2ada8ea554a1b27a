import type { VNode } from "preact";
import { useId } from "preact/hooks";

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
    <button
      type="button"
      class="card listing"
      aria-label={title}
      aria-describedby={id}
      onClick={onPress}
    >
      {picture}
      <b>{title}</b>
      <span id={id}>{description}</span>
      {byline && <small>{byline}</small>}
    </button>
  );
}
