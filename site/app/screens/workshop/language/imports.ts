/** What could be imported, and the edit that imports it. */
import type { ChangeSpec } from "@codemirror/state";
import type { Member } from "../../../../manual/mod.ts";
import { type File, wordOf } from "./file.ts";
import { partsOf } from "./syntax.ts";

export interface Importable {
  /** What the draft would call it. */
  readonly name: string;
  readonly path: string;
  readonly member: Member;
}

export function importables(file: File): Importable[] {
  // A plugin exports its events itself too.
  return file.paths.filter((path) => !path.endsWith("/events")).flatMap((path) =>
    (file.module(path)?.members ?? []).map((member) => (
      { name: member.name === "default" ? nameForPlugin(path) : member.name, path, member }
    ))
  );
}

/** `dino/double-jump` and `./double-jump.ts` are both `doubleJump`. */
function nameForPlugin(path: string): string {
  return path.replace(/^.*\/|\.[jt]s$/g, "")
    .replace(/\W+(.?)/g, (_, letter) => letter.toUpperCase()).replace(/^(?=\d)/, "_");
}

/** Joins the module's import statement where it can, and else adds one below the others. */
export function addImport(file: File, { name, path, member }: Importable): ChangeSpec {
  const statements = file.top.getChildren("ImportDeclaration");
  const existing = statements.find((node) =>
    wordOf(file, node.getChild("String")) === path && !node.getChild("type")
  );
  const group = existing?.getChild("ImportGroup");
  const plugin = existing?.getChild("Star") ? null : existing?.getChild("VariableDefinition");
  const isDefault = member.name === "default";
  const named = member.kind === "type" ? `type ${name}` : name;

  if (isDefault && group && !plugin) return { from: group.from, insert: `${name}, ` };
  if (!isDefault && group) {
    const last = partsOf(group).at(-1);
    return last ? { from: last.to, insert: `, ${named}` } : { from: group.from + 1, insert: named };
  }
  if (!isDefault && plugin) return { from: plugin.to, insert: `, { ${named} }` };

  const line = `import ${isDefault ? name : `{ ${named} }`} from "${path}";`;
  const last = statements.at(-1);
  return last ? { from: last.to, insert: `\n${line}` } : { from: 0, insert: `${line}\n` };
}
