/** Checks what `definePlugin` is given. Its overloads would put all errors on its first line. */
import ts from "typescript";
import { slugify } from "../../formats/mod.ts";
import type { SourceFinding } from "../source/mod.ts";
import { changeTo, type Context, type Fix, mark, replace } from "./context.ts";
import { describeType, mayFit, typeOfField } from "./assignability.ts";
import { exportsOf } from "./imports.ts";
import { codeOf, fieldOf, keyOf, lastNameOf, valueOf, withoutBrackets } from "./syntax.ts";
import { checkValue } from "./values.ts";

type Definition = ts.ObjectLiteralExpression;

const NAME = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const HOOK = /^(init|preUpdate|update|postUpdate|shutdown|draw|warning)$/;
export const HOOK_PARAMETERS = ["game", "state", "pen"];

export function definitionIn(node: ts.Node): Definition | undefined {
  if (!ts.isCallExpression(node) || lastNameOf(node.expression) !== "definePlugin") return;
  const [definition] = node.arguments;
  return definition && ts.isObjectLiteralExpression(definition) ? definition : undefined;
}

export function definitionAround(node: ts.Node): Definition | undefined {
  const call = ts.findAncestor(node, (each) => !!definitionIn(each));
  return call && definitionIn(call);
}

export interface Hook {
  readonly name: string;
  readonly code: ts.SignatureDeclaration;
}

function hooksOf(definition: Definition): Hook[] {
  return definition.properties.flatMap((field) => {
    const [name = "", code] = [keyOf(field), valueOf(field)];
    return HOOK.test(name) && ts.isFunctionLike(code) ? [{ name, code }] : [];
  });
}

export function hookAround(node: ts.Node): Hook | undefined {
  const definition = definitionAround(node);
  return definition &&
    hooksOf(definition).find(({ code }) => code.pos <= node.pos && node.end <= code.end);
}

/** The plugins in `requires`, each with the type of its state. */
export function requiredBy(context: Context, definition: Definition | undefined) {
  const field = definition && fieldOf(definition, "requires");
  const list = field && valueOf(field);
  return (list && ts.isArrayLiteralExpression(list) ? [...list.elements] : []).flatMap((node) => {
    const state = stateOf(context, context.checker.getTypeAtLocation(node));
    return state ? [{ name: node.getText(), state }] : [];
  });
}

/** What `game.use` gives for a plugin. */
export function stateOf(context: Context, plugin: ts.Type): ts.Type | undefined {
  if (plugin.symbol?.name !== "Plugin") return undefined;
  return typeOfField(context, plugin, "update")?.getCallSignatures()[0]
    ?.getTypeParameterAtPosition(1);
}

export function checkDefinition(context: Context, definition: Definition): SourceFinding[] {
  const plugin = exportsOf(context).find(({ name, path }) => name === "Plugin" && path === "dino");
  if (!plugin) return [];
  const type = context.checker.getDeclaredTypeOfSymbol(plugin.symbol);
  const particular = [
    ...checkName(definition),
    ...checkTuning(context, definition),
    ...hooksOf(definition).flatMap(checkParameters),
    ...checkResults(context, definition, type),
  ];
  const general = checkValue(context, definition, { name: "A plugin", type })
    .filter(({ from }) => !particular.some((each) => each.from === from));
  return [...particular, ...general];
}

function checkName(definition: Definition): SourceFinding[] {
  const field = fieldOf(definition, "name");
  const name = field && valueOf(field);
  if (!name || !ts.isStringLiteralLike(name) || NAME.test(name.text)) return [];
  const meant = slugify(name.text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));
  const isUsable = NAME.test(meant);
  const keepsTitle = /^\p{Lu}| /u.test(name.text) && !fieldOf(definition, "title");
  const insert = `"${meant}"${keepsTitle ? `,${gapBefore(field)}title: ${name.getText()}` : ""}`;
  return [mark(
    name,
    `A name is lower-case words and hyphens, such as "${isUsable ? meant : "my-mod"}". ` +
      "What menus show goes in title.",
    isUsable ? { label: `Change to "${meant}"`, changes: [replace(name, insert)] } : undefined,
  )];
}

/** What goes before another field, to lay it out like this one. */
export function gapBefore(field: ts.Node): string {
  return /\r?\n[ \t]*$/.exec(field.getFullText().slice(0, field.getLeadingTriviaWidth()))?.[0] ??
    " ";
}

function checkTuning(context: Context, definition: Definition): SourceFinding[] {
  const tuning = fieldOf(definition, "tuning");
  const knobs = tuning && valueOf(tuning);
  if (!knobs || !ts.isObjectLiteralExpression(knobs)) return [];
  return knobs.properties.flatMap((field) => {
    const [key = "", value] = [keyOf(field), valueOf(field)];
    const number = Number(value.getText());
    if (ts.isStringLiteralLike(value)) {
      const knob = `{ default: ${codeOf(value)}, choices: [${codeOf(value)}, …] }`;
      return [mark(value, `A tuning key lists its choices. Write ${key}: ${knob}.`)];
    }
    if (!Number.isFinite(number)) return [];
    const owner = requiredBy(context, definition)
      .find(({ state }) => typeOfField(context, state, "tuning")?.getProperty(key));
    if (owner) {
      const line = `game.use(${owner.name}).tuning.${key} = ${number}`;
      return [
        mark(value, `tuning makes new keys. To change ${owner.name}'s, put ${line} in init.`),
      ];
    }
    const [min, max] = [Math.min(0, 2 * number), number < 0 ? 0 : 2 * number || 1];
    const knob = `{ default: ${value.getText()}, min: ${min}, max: ${max} }`;
    const fix = { ...changeTo(value, knob), label: "Give it a range" };
    return [mark(value, `A tuning key needs a range, for its slider. Write ${key}: ${knob}.`, fix)];
  });
}

/** Whether a hook's parameter has the name of another, as in `draw(pen)`. */
export function isMisplaced(parameter: ts.ParameterDeclaration): boolean {
  const usual = HOOK_PARAMETERS.indexOf(parameter.name.getText());
  return usual >= 0 && usual !== parameter.parent.parameters.indexOf(parameter) &&
    hookAround(parameter)?.code === parameter.parent;
}

export const parametersFor = ({ name }: Hook) => HOOK_PARAMETERS.slice(0, name === "draw" ? 3 : 2);

/** Gives a hook its usual parameters, unless it has names of its own for them. */
export function useUsualParameters(hook: Hook): Fix | undefined {
  const { parameters } = hook.code;
  const usual = parametersFor(hook);
  const hasBrackets = hook.code.getChildren()
    .some(({ kind }) => kind === ts.SyntaxKind.OpenParenToken);
  if (!parameters.every((each) => usual.includes(each.getText().replace(/^_/, "")))) return;
  const insert = hasBrackets ? usual.join(", ") : `(${usual.join(", ")})`;
  const from = parameters[0]?.getStart() ?? parameters.pos;
  return {
    label: `Change to ${hook.name}(${usual.join(", ")})`,
    changes: [{ from, to: parameters.end, insert }],
  };
}

function checkParameters(hook: Hook): SourceFinding[] {
  const usual = parametersFor(hook);
  const extra = hook.code.parameters[usual.length];
  const wrong = hook.code.parameters.find(isMisplaced) ?? (extra?.initializer ? undefined : extra);
  if (!wrong) return [];
  const advice = wrong.name.getText() === "pen" && hook.name !== "draw"
    ? "Only draw has a pen"
    : "A hook's values go by their order, and not their names";
  const message = `${advice}. Write ${hook.name}(${usual.join(", ")}).`;
  return [mark(wrong, message, useUsualParameters(hook))];
}

/** `state: () => { coins: 0 }` gives nothing, and `resultLine` must give text. */
function checkResults(context: Context, definition: Definition, plugin: ts.Type): SourceFinding[] {
  return definition.properties.flatMap((field) => {
    const [key = "", code] = [keyOf(field), valueOf(field)];
    const [wanted] = typeOfField(context, plugin, key)?.getCallSignatures() ?? [];
    if (!wanted || !field.name || !ts.isFunctionLike(code) || HOOK.test(key)) return [];
    const actual = context.checker.getSignatureFromDeclaration(code)?.getReturnType();
    const isData = key === "state" || key === "save";
    const isNothing = !!actual && !!(actual.flags & ts.TypeFlags.Void);
    if (!actual || key === "modal" || (isData && !isNothing)) return [];
    if (mayFit(context, actual, wanted.getReturnType())) return [];
    const body = ts.isArrowFunction(code) ? withoutBrackets(code.body) : undefined;
    if (isData && body && ts.isBlock(body) && body.statements.every(ts.isLabeledStatement)) {
      const fix = { ...changeTo(body, `(${body.getText()})`), label: "Add round brackets" };
      return [mark(body, `Put round brackets round the object: ${key}: () => ({ … }).`, fix)];
    }
    const [given, kind] = [actual, wanted.getReturnType()].map((it) => describeType(context, it));
    return [mark(field.name, `${key} must return ${kind}, not ${given}.`)];
  });
}
