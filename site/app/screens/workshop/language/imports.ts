/** The edit that imports a name. */
import { syntaxTree } from "@codemirror/language";
import type { ChangeSpec, EditorState } from "@codemirror/state";
import type { Import } from "./worker/mod.ts";

/** Joins the module's import statement where it can, and else adds one below the others. */
export function addImport(state: EditorState, { name, path, kind }: Import): ChangeSpec {
  const statements = syntaxTree(state).topNode.getChildren("ImportDeclaration");
  const existing = statements.find((node) => {
    const string = node.getChild("String");
    return string && state.sliceDoc(string.from + 1, string.to - 1) === path &&
      !node.getChild("type");
  });
  const group = existing?.getChild("ImportGroup");
  const plugin = existing?.getChild("Star") ? null : existing?.getChild("VariableDefinition");
  const isDefault = kind === "default";
  const named = kind === "type" ? `type ${name}` : name;

  if (isDefault && group && !plugin) return { from: group.from, insert: `${name}, ` };
  if (!isDefault && group) {
    const last = group.getChildren("VariableDefinition").at(-1);
    return last ? { from: last.to, insert: `, ${named}` } : { from: group.from + 1, insert: named };
  }
  if (!isDefault && plugin) return { from: plugin.to, insert: `, { ${named} }` };

  const line = `import ${isDefault ? name : `{ ${named} }`} from "${path}";`;
  const last = statements.at(-1);
  return last ? { from: last.to, insert: `\n${line}` } : { from: 0, insert: `${line}\n` };
}
