/** The plugin API as a list of promises: a line for each export, member, choice and action. */

import { type ApiJson, linkApi, type Shape } from "../../../site/manual/api.ts";

export function promisesOf(json: ApiJson): string[] {
  const lines = new Set<string>();
  const named = new Set<Shape>();

  /** A type with a name is listed under it, and any other under the way that leads to it. */
  function list(shape: Shape | undefined, way: string, outer: readonly Shape[]): void {
    if (!shape || named.has(shape) || outer.includes(shape)) return;
    // Each plugin's state is a `Live`.
    const isNamed = shape.name && shape.name !== "Live";
    if (isNamed) named.add(shape);
    const [path, within] = isNamed ? [shape.name, []] : [way, [...outer, shape]];
    for (const choice of shape.choices ?? []) lines.add(`${path} may be "${choice}"`);
    for (const action of shape.actions ?? []) lines.add(`${path} has the action ${action}`);
    for (const { name, signature, type } of shape.members ?? []) {
      lines.add(`${path}.${name}${signature}`);
      list(type, `${path}.${name}`, within);
    }
    shape.parameters?.forEach(({ type }, index) => list(type, `${path}(${index})`, within));
    list(shape.element ?? shape.entry, `${path}[]`, within);
    list(shape.returns, `${path}()`, within);
    list(shape.state, `${path}'s state`, within);
  }

  for (const [door, module] of linkApi(json)) {
    // An example's own state is no part of the API, but it can be imported and required.
    if (!json.examples.includes(door)) list(module, `"${door}"`, []);
    else for (const { name } of module.members) lines.add(`"${door}".${name}`);
  }
  return [...lines].sort();
}
