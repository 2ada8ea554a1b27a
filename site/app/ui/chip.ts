/** A button over the game. */
export function chip(label: string, onPress: () => void): HTMLButtonElement {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "button";
  button.textContent = label;
  button.addEventListener("click", ({ detail: clicks }) => {
    // A focused button would take the next Space, which only someone on the keyboard expects.
    if (clicks) button.blur();
    onPress();
  });
  return button;
}
