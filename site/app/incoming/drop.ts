/** Drag and drop. Left to itself, a browser leaves the app to show whatever is dropped on it. */

/** Something that may hold plugins or a backup: text, or one or more files. */
export type IncomingData = string | readonly File[];

/** Claims a drag, unless it is already claimed, or is text on its way into a text field. */
export function takeDrops(event: DragEvent): boolean {
  const { target, dataTransfer } = event;
  const intoField = target instanceof Element &&
    target.closest("textarea, input[type=text], [contenteditable]");
  if (event.defaultPrevented || (intoField && !dataTransfer?.types.includes("Files"))) return false;
  event.preventDefault();
  return true;
}

/** Claims a drop, and gives what it holds. That can be read only while the event lasts. */
export function dropped(event: DragEvent): IncomingData | undefined {
  const { dataTransfer } = event;
  if (!dataTransfer || !takeDrops(event)) return undefined;
  if (dataTransfer.files.length) return [...dataTransfer.files];
  return dataTransfer.getData("text/uri-list") || dataTransfer.getData("text/plain");
}
