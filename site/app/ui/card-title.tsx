interface CardTitleProps {
  /** The id of the card's other words. */
  describedBy: string;
  isCurrent?: boolean;
  onPress(): void;
  children: string;
}

/** Makes the whole of its card a button, which a screen reader calls by the title alone. */
export function CardTitle({ describedBy, isCurrent, onPress, children }: CardTitleProps) {
  return (
    <b>
      <button
        type="button"
        class="card-title"
        aria-describedby={describedBy}
        aria-current={isCurrent}
        onClick={onPress}
      >
        {children}
      </button>
    </b>
  );
}
