/** Names that nothing declares, and imports that find nothing. */
import ts from "typescript";
import { explainMissingGlobal } from "../../../core/sandbox/mod.ts";
import { suggest } from "../../../core/suggest.ts";
import type { SourceFinding } from "../source/mod.ts";
import { changeTo, type Context, insertAt, mark, markTypo, replace } from "./context.ts";
import {
  definitionAround,
  HOOK_PARAMETERS,
  hookAround,
  parametersFor,
  requiredBy,
  useUsualParameters,
} from "./definition.ts";
import { namesIn, typeOfField } from "./assignability.ts";
import { addImport, exportsOf, findExports, importLine, modulesOf } from "./imports.ts";
import { listOf, meantBy } from "./spelling.ts";
import { assignmentTo, codeOf, isBuiltIn } from "./syntax.ts";

export function checkUnknownName(context: Context, name: ts.Node): SourceFinding[] {
  if (!ts.isIdentifier(name) || isTestedFor(context, name.text)) return [];
  const { checker } = context;
  const typed = name.text;
  const problem = `There is no "${typed}" here.`;
  const isShorthand = ts.isShorthandPropertyAssignment(name.parent);
  const inPlace = (code: string) => isShorthand ? `${typed}: ${code}` : code;

  const hook = hookAround(name);
  if (hook && HOOK_PARAMETERS.includes(typed)) {
    if (!parametersFor(hook).includes(typed)) {
      return [mark(name, "Only draw has a pen. Move this to draw(game, state, pen).")];
    }
    const usual = `${hook.name}(${parametersFor(hook).join(", ")})`;
    return [mark(name, `${problem} Start the hook with ${usual}.`, useUsualParameters(hook))];
  }
  if (HOOK_PARAMETERS.includes(typed)) {
    return [mark(name, `${problem} Only hooks are given it. Pass it on to your own functions.`)];
  }
  const path = findInHook(context, name);
  if (path) return [mark(name, `${problem} Write ${path}.`, changeTo(name, inPlace(path)))];

  const thrown = `${typed} is not defined`;
  const advice = explainMissingGlobal(thrown);
  if (advice !== thrown) return [mark(name, advice)];

  const meaning = ts.isTypeReferenceNode(name.parent) ? ts.SymbolFlags.Type : ts.SymbolFlags.Value;
  const [found, ...others] = assignmentTo(name) ? [] : findExports(context, typed);
  // "dino" has a sin of its own, but the floor of "dino/floor" is a plugin.
  if (typed in Math && (!found || (isCalled(name) && found.form === "default"))) {
    return [
      mark(name, `${problem} Write Math.${typed}.`, changeTo(name, inPlace(`Math.${typed}`))),
    ];
  }
  if (others.length) {
    const paths = listOf([found, ...others].map(({ path }) => `"${path}"`), "or");
    return [mark(name, `${typed} is not imported. Import it from ${paths}.`)];
  }
  if (found) {
    const fix = { label: `Import ${typed}`, changes: [addImport(context, found)] };
    return [mark(name, `${typed} is not imported. Add: ${importLine(found)}`, fix)];
  }

  const inScope = checker.getSymbolsInScope(name, meaning | ts.SymbolFlags.Alias);
  const meant = suggest(typed, inScope.map(({ name }) => name).filter(({ length }) => length > 2));
  if (meant) return [markTypo(name, problem, inPlace(meant))];
  const near = suggest(typed, exportsOf(context).map(({ name }) => name));
  const [nearFound, another] = near && near !== typed ? findExports(context, near) : [];
  if (nearFound && !another && typed.length > 3) {
    const fix = changeTo(name, inPlace(nearFound.name), addImport(context, nearFound));
    return [mark(name, `${problem} Did you mean ${near}, from "${nearFound.path}"?`, fix)];
  }
  return [mark(name, `${problem} Make it with const or let, or put it in quotes if it is text.`)];
}

/** The language's own declarations have `Intl`, which the sandbox lacks. */
export function checkIntl(context: Context, name: ts.Node): SourceFinding[] {
  const isIntl = ts.isIdentifier(name) && name.text === "Intl" &&
    isBuiltIn(context.checker.getSymbolAtLocation(name)?.valueDeclaration);
  return isIntl ? checkUnknownName(context, name) : [];
}

function isCalled(name: ts.Identifier): boolean {
  return ts.isCallExpression(name.parent) && name.parent.expression === name;
}

/** Code that asks `typeof window` knows that it may be missing. */
function isTestedFor({ nodes }: Context, name: string): boolean {
  return nodes.some((node) => ts.isTypeOfExpression(node) && node.expression.getText() === name);
}

/** Where a hook can reach a field of this name: `state.coins`, or `game.use(runner).player`. */
function findInHook(context: Context, name: ts.Identifier): string | undefined {
  const parameters = hookAround(name)?.code.parameters.filter((each) => ts.isIdentifier(each.name));
  const [game, ...rest] = (parameters ?? []).map((parameter) => ({
    path: parameter.name.getText(),
    type: context.checker.getTypeAtLocation(parameter),
  }));
  if (!game) return undefined;
  const used = requiredBy(context, definitionAround(name))
    .map(({ name, state }) => ({ path: `${game.path}.use(${name})`, type: state }));
  const tuning = rest.flatMap(({ path, type }) => {
    const values = typeOfField(context, type, "tuning");
    return values ? [{ path: `${path}.tuning`, type: values }] : [];
  });
  const holder = [...rest, ...tuning, game, ...used].find(({ type }) => {
    if (!namesIn(type).includes(name.text)) return false;
    // The `sprite` in `pen.sprite(sprite, x, y)` is a picture, and not the pen's method.
    return isCalled(name) || !typeOfField(context, type, name.text)?.getCallSignatures().length;
  });
  return holder && `${holder.path}.${name.text}`;
}

export function checkUnknownModule(context: Context, path: ts.Node): SourceFinding[] {
  if (!ts.isStringLiteralLike(path)) return [];
  const known = [...modulesOf(context).keys()];
  const problem = `There is no module ${codeOf(path)}.`;
  const stem = path.text.replace(/^.*\/|\.\w+$/g, "");
  const meant = suggest(path.text, known) ??
    known.find((each) => each.replace(/^.*\/|\.\w+$/g, "") === stem);
  if (meant) return [markTypo(path, problem, meant)];
  return [mark(path, `${problem} A plugin can import "dino", "dino/<name>" and its own files.`)];
}

export function checkUnknownExport(context: Context, name: ts.Node): SourceFinding[] {
  const declaration = ts.findAncestor(name, ts.isImportDeclaration);
  if (!declaration) return [mark(name, `That module has no "${codeOf(name)}".`)];
  const { checker } = context;
  const typed = name.getText();
  const from = codeOf(declaration.moduleSpecifier);
  const module = checker.getSymbolAtLocation(declaration.moduleSpecifier);
  const known = module ? checker.getExportsOfModule(module).map(({ name }) => name) : [];
  const specifier = name.parent;
  if (!ts.isImportSpecifier(specifier)) {
    const isAlone = !declaration.importClause?.namedBindings;
    const fix = isAlone && known.includes(typed) ? changeTo(name, `{ ${typed} }`) : undefined;
    return [mark(name, `${from} has no default export. Name what you want inside { }.`, fix)];
  }

  const problem = `${from} has no "${typed}".`;
  const [found, other] = specifier.propertyName ? [] : findExports(context, typed);
  if (found && !other) {
    const { elements } = specifier.parent;
    const next = elements[elements.indexOf(specifier) + 1];
    const previous = elements[elements.indexOf(specifier) - 1];
    const removal = next
      ? { from: specifier.getStart(), to: next.getStart(), insert: "" }
      : { from: previous?.end ?? specifier.getStart(), to: specifier.end, insert: "" };
    const changes = elements.length === 1 && !declaration.importClause?.name
      ? [replace(declaration, importLine(found))]
      : [removal, insertAt(declaration.end, `\n${importLine(found)}`)];
    return [
      mark(name, `${problem} Write: ${importLine(found)}`, { label: "Mend the import", changes }),
    ];
  }
  const meant = meantBy(typed, known);
  if (meant) return [markTypo(name, problem, meant)];
  const isOwn = from.includes("./");
  const advice = isOwn ? "Put export before it in that file." : `It has ${listOf(known, "and")}.`;
  return [mark(name, `${problem} ${advice}`)];
}
