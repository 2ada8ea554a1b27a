/** The words that belong in a string whose type allows any: paths, actions and colours. */
import { PALETTE } from "../../../../../../core/frame/mod.ts";
import { ts } from "../../../../../checks/types/mod.ts";
import { modulesFor } from "./modules.ts";
import { importedPaths, type OpenFile, ownTrees } from "./open-file.ts";
import type { Suggestion } from "./protocol.ts";

export function wordsFor(file: OpenFile, string: ts.StringLiteralLike): Suggestion[] | undefined {
  const offer = (detail: string, words: Iterable<string>) =>
    [...new Set(words)].map((label) => ({ label, detail }));
  const { parent } = string;
  if (ts.isImportDeclaration(parent)) return offer("module", modulesFor(file).keys());
  const role = roleOf(file, string);
  if (role === "action") return offer("action", actionsFor(file));
  const inPalette = ts.isPropertyAssignment(parent) && parent.initializer === string &&
    roleOf(file, parent.parent) === "palette";
  if (inPalette || /^(colour|look|style)$/.test(role ?? "")) {
    return offer("colour", Object.keys(PALETTE));
  }
}

/** The name of the parameter or the property that a value is given for. */
function roleOf({ types }: OpenFile, value: ts.Expression): string | undefined {
  const { parent } = value;
  if (ts.isPropertyAssignment(parent) && parent.initializer === value) return parent.name.getText();
  if (!ts.isCallExpression(parent)) return undefined;
  return types.getResolvedSignature(parent)?.parameters[parent.arguments.indexOf(value)]?.name;
}

/** The project's own actions, and those of each plugin that it imports. */
function actionsFor(file: OpenFile): string[] {
  const paths = importedPaths(file);
  const guests = paths.filter((path) => path.startsWith("./"))
    .flatMap((path) => file.program.getSourceFile(path.slice("./".length)) ?? []);
  const actions = paths.flatMap((path) => file.manifests[path]?.actions ?? []);
  function collect(node: ts.Node): void {
    if (ts.isPropertyAssignment(node) && node.name.getText() === "actions") {
      const declared = file.types.getTypeAtLocation(node.initializer);
      if (file.types.isArrayLikeType(declared)) return;
      actions.push(...declared.getProperties().map(({ name }) => name));
    } else node.forEachChild(collect);
  }
  [...ownTrees(file), ...guests].forEach(collect);
  return actions;
}
