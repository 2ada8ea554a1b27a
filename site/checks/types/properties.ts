/** A field that its object's type lacks: either a mistake, or one that the author adds later. */
import ts from "typescript";
import type { SourceFinding } from "../source/mod.ts";
import { changeTo, type Context, type Fix, insertAt, mark, markTypo } from "./context.ts";
import { changesType } from "./declared.ts";
import {
  definitionAround,
  gapBefore,
  hookAround,
  isMisplaced,
  requiredBy,
  stateOf,
} from "./definition.ts";
import { isUnknown, kindOf, membersOf, namesIn, typeOfField } from "./assignability.ts";
import { listOf, meantBy, synonymOf } from "./spelling.ts";
import {
  assignmentTo,
  codeOf,
  fieldOf,
  isBuiltIn,
  isInApi,
  lastNameOf,
  valueOf,
  withoutBrackets,
} from "./syntax.ts";

const SERVICE = /^(Game|Pen|GameInput|PlayerInput|TuningOf|RunnerTuning|Math)$/;

/** By the type's name and the field's. */
const ADVICE = new Map([
  ["Player.jump", "To jump, set its vy to a number below 0, such as -680."],
  ["Player.vx", "The dino stays where it is. Change the runner's speed."],
  ["Player.speed", "The dino stays where it is. Change the runner's speed."],
  ["Game.time", "The time in seconds is game.tick * game.dt."],
]);

/** A use of a field: `owner.name`, or `{ name } = owner`. */
interface Use {
  readonly name: ts.Identifier;
  readonly owner?: ts.Node;
  readonly type: ts.Type;
}

export function checkMissingField(context: Context, name: ts.Node): SourceFinding[] {
  if (!ts.isIdentifier(name)) return [];
  const { parent } = name;
  const owner = ts.isPropertyAccessExpression(parent) ? parent.expression : undefined;
  if (!owner && !ts.isBindingElement(parent)) return [];
  const use = { name, owner, type: context.checker.getTypeAtLocation(owner ?? parent.parent) };
  return isMistake(context, use) ? [explain(context, use)] : [];
}

const nameOf = (type: ts.Type) => (type.aliasSymbol ?? type.symbol)?.name ?? "";
const isState = (type: ts.Type) =>
  isInApi(type.getProperty("tuning")?.declarations?.[0]) &&
  nameOf(type) !== "Plugin";

function isMistake(context: Context, { name, owner, type }: Use): boolean {
  const { checker, assignments, reads, keys } = context;
  const key = name.text;
  if (isUnknown(type) || membersOf(type).some((each) => each.getProperty(key))) return false;
  const kind = kindOf(context, type);
  if (kind === "nothing") return !context.hasUntypedEvent;
  const declaration = owner && checker.getSymbolAtLocation(owner)?.valueDeclaration;
  if (declaration && ts.isParameter(declaration) && isMisplaced(declaration)) return false;
  if (SERVICE.test(nameOf(type))) return true;
  if (owner && changesType(context, owner)) return false;
  if (kind === "object" && namesIn(type).length === 0) return false;
  if (isState(type) && hasBrokenState(context, name)) return false;

  const isSet = assignments.has(key);
  const isRead = reads.has(key) || !owner;
  const isOwn = kind === "object" &&
    (type.getProperties().some(({ declarations }) => !isBuiltIn(declarations?.[0])) ||
      (isState(type) && namesIn(type).length === 1));
  if (!isOwn) {
    if (kind === "number" || kind === "string" || kind === "boolean") return true;
    return !(isSet && isRead) || !!synonymOf(key, namesIn(type));
  }
  if (isSet) return !isRead && !!meantBy(key, namesIn(type));
  // A list that starts with one shape of object may gain others.
  return !keys.has(key) || (isState(type) && !isFilledIn(context));
}

function isFilledIn({ reads }: Context): boolean {
  return !!reads.get("assign")?.some((read) => read.getText() === "Object.assign");
}

/** Such as `state: { coins: 0 }`, which has a message of its own. */
function hasBrokenState(context: Context, node: ts.Node): boolean {
  const definition = definitionAround(node);
  const field = definition && fieldOf(definition, "state");
  if (!field) return false;
  const [make] = context.checker.getTypeAtLocation(valueOf(field)).getCallSignatures();
  return !make || kindOf(context, make.getReturnType()) === "nothing";
}

function explain(context: Context, use: Use): SourceFinding {
  const { name, owner, type } = use;
  const key = name.text;
  const subject = owner ? lastNameOf(owner) ?? codeOf(owner) : "This";
  const problem = `${subject} has no "${key}".`;
  const known = namesIn(context.checker.getApparentType(type));
  const advice = ADVICE.get(`${nameOf(type)}.${key}`);
  if (advice) return mark(name, `${problem} ${advice}`);

  const game = hookAround(name)?.code.parameters[0]?.name.getText();
  if (owner && stateOf(context, type)?.getProperty(key)) {
    const used = `${game ?? "game"}.use(${owner.getText()})`;
    const message = `${subject} is the plugin itself. Its "${key}" is in ${used}.${key}.`;
    return mark(name, message, game ? changeTo(owner, used) : undefined);
  }
  const meant = synonymOf(key, known) ?? pathTo(context, use) ?? meantBy(key, known);
  if (meant && owner) return markTypo(name, problem, meant);
  if (meant?.includes(".")) return mark(name, `${problem} It is in ${meant}.`);
  if (meant) {
    return markTypo(name, problem, isUsedAgain(context, name) ? `${meant}: ${key}` : meant);
  }

  const ownState = owner && isOwnState(context, owner);
  const holder = (ownState || nameOf(type) === "Game") &&
    requiredBy(context, definitionAround(name)).find(({ state }) => state.getProperty(key));
  if (holder && owner) {
    const used = `${game ?? "game"}.use(${holder.name})`;
    const message = `${problem} For ${holder.name}'s, write ${used}.${key}.`;
    return mark(name, message, game && !ownState ? changeTo(owner, used) : undefined);
  }
  if (ownState) {
    const first = firstValueFor(name.parent);
    const example = `state: () => ({ ${key}: ${first ?? 0} })`;
    const fix = first && addToState(name, `${key}: ${first}`);
    return mark(name, `${problem} Give it a first value, as in ${example}.`, fix || undefined);
  }
  if (nameOf(type) === "Game" && assignmentTo(name.parent)) {
    return mark(name, `${problem} Keep your own values in state.`);
  }
  const kind = kindOf(context, type);
  if (kind === "nothing") return mark(name, `${problem} It has no value at all.`);
  // Such as Number and Symbol, which can be called, but are used for their fields.
  if (kind === "function" && type.getProperty("prototype")) return mark(name, problem);
  if (kind === "function") return mark(name, `${problem} It is a function, so call it first.`);
  if (kind === "list") return mark(name, `${problem} It is a list. Loop over it, or pick an item.`);
  if (kind !== "object") return mark(name, `${problem} It is a ${kind}.`);
  const isCalled = ts.isCallExpression(name.parent.parent) &&
    name.parent.parent.expression === name.parent;
  const alike = known.filter((each) =>
    isCalled === !!typeOfField(context, type, each)?.getCallSignatures().length
  );
  const listed = alike.length ? alike : known;
  return mark(name, listed.length ? `${problem} It has ${listOf(listed, "and")}.` : problem);
}

/** The one field, a level down, that has this name: `tuning.gravity` or `input.pressed`. */
function pathTo(context: Context, { name, type }: Use): string | undefined {
  const paths = namesIn(type).flatMap((outer) => {
    const inner = typeOfField(context, type, outer);
    const found = inner && kindOf(context, inner) === "object" &&
      synonymOf(name.text, namesIn(inner));
    return found ? [`${outer}.${found}`] : [];
  });
  return paths.length === 1 ? paths[0] : undefined;
}

/** Whether the variable that `{ name }` makes is used under that spelling. */
function isUsedAgain({ nodes }: Context, name: ts.Identifier): boolean {
  return ts.isBindingElement(name.parent) && !name.parent.propertyName &&
    nodes.some((node) => node !== name && ts.isIdentifier(node) && node.text === name.text);
}

function isOwnState({ checker }: Context, owner: ts.Node): boolean {
  const parameter = hookAround(owner)?.code.parameters[1];
  return !!parameter && checker.getSymbolAtLocation(owner)?.valueDeclaration === parameter;
}

/** What a field must start as, if its use shows that. */
function firstValueFor({ parent }: ts.Node): string | undefined {
  if (ts.isPostfixUnaryExpression(parent)) return "0";
  if (ts.isBinaryExpression(parent) && /^[-+]=$/.test(parent.operatorToken.getText())) {
    return ts.isNumericLiteral(parent.right) ? "0" : undefined;
  }
  const isList = ts.isForOfStatement(parent) || lastNameOf(parent) === "push" ||
    (ts.isCallExpression(parent) && lastNameOf(parent.expression) === "spawn");
  return isList ? "[]" : undefined;
}

function addToState(use: ts.Node, entry: string): Fix | undefined {
  const definition = definitionAround(use);
  if (!definition) return undefined;
  const label = `Add ${entry} to state`;
  const field = fieldOf(definition, "state");
  if (!field) {
    // Types are inferred from the top down, so it goes above the hooks.
    const hook = definition.properties.find((each) => ts.isFunctionLike(valueOf(each)));
    return hook &&
      {
        label,
        changes: [insertAt(hook.getStart(), `state: () => ({ ${entry} }),${gapBefore(hook)}`)],
      };
  }
  const make = valueOf(field);
  const object = ts.isArrowFunction(make) && withoutBrackets(make.body);
  if (!object || !ts.isObjectLiteralExpression(object)) return undefined;
  const last = object.properties.at(-1);
  if (!last) return { ...changeTo(object, `{ ${entry} }`), label };
  return { label, changes: [insertAt(last.end, `,${gapBefore(last)}${entry}`)] };
}
