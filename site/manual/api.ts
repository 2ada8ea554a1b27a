/** The plugin API as data: the build reads it from the source, and writes the reference from it. */

/** A type, as far as the reference needs one. `Ref` is how it points at other types. */
export interface ShapeOf<Ref> {
  name?: string;
  doc?: string;
  members?: MemberOf<Ref>[];
  /** It may have members, or be words, beyond those listed. */
  open?: boolean;
  /** For a list, what it holds. */
  element?: Ref;
  /** For a record, what any key holds. */
  entry?: Ref;
  parameters?: { name: string; type?: Ref }[];
  returns?: Ref;
  /** For a string, the words that it may be. */
  choices?: string[];
  /** For a plugin, what `game.use` gives, and the names of its actions. */
  state?: Ref;
  actions?: string[];
}

export interface MemberOf<Ref> {
  name: string;
  kind: "property" | "method" | "constant" | "function" | "type";
  /** What follows the name in a declaration, such as `: number` or `(x: number): void`. */
  signature: string;
  doc?: string;
  type?: Ref;
}

/** Types point at each other by index, as they have cycles. A module's members are its exports. */
export interface ApiJson {
  shapes: ShapeOf<number>[];
  modules: Record<string, number>;
  /** The modules that can be imported, but are examples and no part of the API. */
  examples: string[];
}

export interface Shape extends ShapeOf<Shape> {}
export type Member = MemberOf<Shape>;
/** Each module, by the path that imports it. */
export type Api = ReadonlyMap<string, Shape>;

/** Turns the indices into references. */
export function linkApi(json: ApiJson): Api {
  const shapes = json.shapes.map((): Shape => ({}));
  const at = (index?: number) => index === undefined ? undefined : shapes[index];
  json.shapes.forEach((shape, index) =>
    Object.assign(shapes[index], shape, {
      members: shape.members?.map((member) => ({ ...member, type: at(member.type) })),
      parameters: shape.parameters?.map(({ name, type }) => ({ name, type: at(type) })),
      element: at(shape.element),
      entry: at(shape.entry),
      returns: at(shape.returns),
      state: at(shape.state),
    })
  );
  return new Map(Object.entries(json.modules).map(([path, index]) => [path, shapes[index]]));
}

export function memberOf<Ref>(shape: ShapeOf<Ref> | undefined, name: string) {
  return shape?.members?.find((member) => member.name === name);
}

export function namesIn(shape: Shape | undefined): string[] {
  return shape?.members?.map(({ name }) => name) ?? [];
}
