/** The little that these tests ask of a browser, so that each engine can be driven its own way. */

export const SCREEN = { width: 844, height: 390 };

const CONTROL = "\uE009";

export interface Driver extends AsyncDisposable {
  goto(url: string): Promise<unknown>;
  /** Gives the value of an expression, which must be a string. */
  evaluate(expression: string): Promise<string>;
  click(x: number, y: number): Promise<unknown>;
  /** Presses and releases each character's key in turn. */
  type(text: string): Promise<unknown>;
  selectAll(): Promise<unknown>;
}

/** Real input, as both editions of WebDriver take it. */
export function inputBy(perform: (actions: object[]) => Promise<unknown>) {
  const strokes = (value: string) => [{ type: "keyDown", value }, { type: "keyUp", value }];
  const press = (actions: object[]) => perform([{ type: "key", id: "keys", actions }]);
  const [down, up] = strokes(CONTROL);
  return {
    type: (text: string) => press([...text].flatMap(strokes)),
    selectAll: () => press([down, ...strokes("a"), up]),
    click(x: number, y: number) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return perform([{ type: "pointer", id: "mouse", actions }]);
    },
  };
}

/** Starts a program that `cleanup` will end, and wait for. */
export function spawn(cleanup: AsyncDisposableStack, path: string, options: Deno.CommandOptions) {
  const child = new Deno.Command(path, { stdout: "null", stderr: "null", ...options }).spawn();
  let running = true;
  const ended = child.status.finally(() => running = false);
  cleanup.defer(async () => {
    if (running) child.kill();
    await ended;
  });
  return child;
}
