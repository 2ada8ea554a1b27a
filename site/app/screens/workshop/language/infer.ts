/**
 * Works out types from the syntax tree and the API's model. The TypeScript compiler is too large
 * for a phone, and plugins need little of it. Whatever is not understood is `undefined`.
 */
import type { SyntaxNode } from "@lezer/common";
import { type Member, memberOf, namesIn, type Shape } from "../../../../manual/mod.ts";
import { type File, findDeclaration, importPathOf, ownMember, textOf, wordOf } from "./file.ts";
import {
  argumentsOf,
  childrenOf,
  initialiserOf,
  isFunction,
  partsOf,
  positionOf,
  resultOf,
  valueOf,
} from "./syntax.ts";

type Maybe<Value> = Value | null | undefined;

const GIVES_SAME_LIST = /^(filter|slice|concat|sort|toSorted|reverse|toReversed|splice)$/;
const GIVES_ELEMENT = /^(at|find|findLast|pop|shift)$/;
const VISITS_ELEMENTS = /^(forEach|map|flatMap|filter|some|every|find(Last)?(Index)?)$/;
const GUESSES = new Map([["game", "Game"], ["pen", "Pen"]]);

function coreType(file: File, name: string): Shape | undefined {
  return memberOf(file.module("dino"), name)?.type;
}

/** The type of an expression. */
export function typeOf(file: File, node: Maybe<SyntaxNode>): Shape | undefined {
  if (!node) return undefined;
  const [first, second] = partsOf(node);
  switch (node.name) {
    case "VariableName":
    case "PropertyDefinition":
      return typeOfDeclared(file, findDeclaration(file, node));
    case "MemberExpression": {
      const owner = typeOf(file, first);
      if (node.getChild("[")) return owner?.element ?? owner?.entry;
      return memberOf(owner, textOf(file, second))?.type ?? owner?.entry;
    }
    case "CallExpression":
      return typeOfCall(file, node);
    case "InstantiationExpression":
    case "ParenthesizedExpression":
    case "PostfixExpression":
      return typeOf(file, first);
    case "BinaryExpression":
      if (node.getChild("as") && second) return typeNamed(file, second);
      return node.getChild("satisfies") || textOf(file, second) === "??"
        ? typeOf(file, first)
        : undefined;
    case "ObjectExpression":
      return typeOfObject(file, node);
    case "ArrayExpression":
      if (first?.name === "Spread") return typeOf(file, second);
      // A list that starts as a bare `[]` holds entities.
      return { element: { ...first ? typeOf(file, first) : coreType(file, "Entity"), open: true } };
    default:
      return isFunction(node) ? typeOfFunction(file, node) : undefined;
  }
}

function typeOfFunction(file: File, node: SyntaxNode): Shape {
  const annotation = node.getChild("TypeAnnotation");
  return {
    get returns() {
      return follow(
        file,
        node.lastChild ?? node,
        () => annotation ? typeNamed(file, annotation) : typeOf(file, resultOf(node)),
      );
    },
  };
}

function typeOfObject(file: File, node: SyntaxNode): Shape {
  const properties = node.getChildren("Property");
  const members = properties.flatMap((property): Member[] => {
    const [key, spread] = partsOf(property);
    if (key?.name === "Spread") return typeOf(file, spread)?.members ?? [];
    if (key?.name !== "PropertyDefinition" && key?.name !== "String") return [];
    const value = isFunction(property) ? property : valueOf(property) ?? key;
    return [ownMember(wordOf(file, key), () => follow(file, key, () => typeOf(file, value)))];
  });
  const isPlain = (property: SyntaxNode) => property.getChild("PropertyDefinition");
  return { members, open: !properties.every(isPlain) };
}

/** The last name of what is called: `use` for `game.use(runner)`. */
function calleeOf(file: File, call: Maybe<SyntaxNode>): string {
  const called = call?.name === "CallExpression" ? call.firstChild : null;
  const callee = called?.name === "InstantiationExpression" ? called.firstChild : called;
  return textOf(file, callee?.name === "MemberExpression" ? callee.lastChild : callee);
}

/** What a method is called on. */
function receiverOf(file: File, call: SyntaxNode): Shape | undefined {
  const callee = call.firstChild;
  return callee?.name === "MemberExpression" ? typeOf(file, callee.firstChild) : undefined;
}

/** The API's generic functions are few, so each has a rule in place of general inference. */
function typeOfCall(file: File, call: SyntaxNode): Shape | undefined {
  const name = calleeOf(file, call);
  const [argument] = argumentsOf(call);
  const receiver = receiverOf(file, call);
  const typeArgument = () => typeNamed(file, partsOf(call.firstChild?.getChild("TypeArgList"))[0]);
  if (receiver?.element) {
    if (GIVES_SAME_LIST.test(name)) return receiver;
    return GIVES_ELEMENT.test(name) ? receiver.element : undefined;
  }
  if (receiver?.name === "Game") {
    if (name === "use") return typeOf(file, argument)?.state;
    if (name === "spawn") return typeOf(file, argument)?.element;
    if (name === "added") return { element: typeOf(file, argument)?.parameters?.[0]?.type ?? {} };
  }
  if (name === "definePlugin" && argument) return typeOfPlugin(file, argument);
  if (name === "defineEvent") return { members: [ownMember("payload", typeArgument)], open: true };
  if (name === "defineSlot") return { parameters: [{ name: "value", type: typeArgument() }] };
  return (receiver ? memberOf(receiver, name)?.type : typeOf(file, call.firstChild))?.returns;
}

export function fieldOf(file: File, object: Maybe<SyntaxNode>, name: string) {
  const property = object?.getChildren("Property")
    .find(({ firstChild }) => wordOf(file, firstChild) === name);
  return property && valueOf(property);
}

export function typeOfPlugin(file: File, definition: SyntaxNode): Shape {
  const field = (name: string) => memberOf(typeOf(file, definition), name)?.type;
  return {
    open: true,
    get actions() {
      return namesIn(field("actions"));
    },
    get state() {
      const knobs = field("tuning");
      const members = namesIn(knobs).map((name) => {
        const knob = fieldOf(file, fieldOf(file, definition, "tuning"), name);
        return ownMember(name, () => undefined, wordOf(file, fieldOf(file, knob, "help")));
      });
      const tuning = { members, open: !knobs || knobs.open };
      const own = field("state")?.returns;
      return {
        members: [
          ...own?.members ?? [],
          ownMember("tuning", () => tuning, "This plugin's tuning."),
        ],
        open: !own || own.open,
      };
    },
  };
}

/** The type that an annotation names. */
function typeNamed(file: File, node: Maybe<SyntaxNode>): Shape | undefined {
  if (!node) return undefined;
  const [first] = partsOf(node);
  switch (node.name) {
    case "TypeAnnotation":
    case "ReadonlyType":
    case "ParameterizedType":
      return typeNamed(file, first);
    case "TypeName":
      return typeOfDeclared(file, findDeclaration(file, node));
    case "ArrayType":
      return { element: typeNamed(file, first) ?? {} };
    case "ObjectType":
    case "IntersectionType":
    case "InterfaceDeclaration": {
      const members = partsOf(node).flatMap((part) => {
        const key = part.getChild("PropertyDefinition");
        if (!key) return typeNamed(file, part)?.members ?? [];
        const infer = () => typeNamed(file, part.getChild("TypeAnnotation"));
        return [ownMember(textOf(file, key), infer)];
      });
      return { members, open: true };
    }
  }
}

function follow(file: File, node: SyntaxNode, infer: () => Shape | undefined): Shape | undefined {
  if (file.following.has(node.from)) return undefined;
  file.following.add(node.from);
  try {
    return infer();
  } finally {
    file.following.delete(node.from);
  }
}

/** The export that a name in an import statement stands for. */
export function importedAs(file: File, name: SyntaxNode): Member | undefined {
  const module = file.module(importPathOf(file, name));
  const alias = name.prevSibling?.name === "as" ? name.prevSibling.prevSibling : null;
  if (name.parent?.name === "ImportGroup") return memberOf(module, textOf(file, alias ?? name));
  if (name.parent?.name !== "ImportDeclaration") return undefined;
  return alias ? ownMember(textOf(file, name), () => module) : memberOf(module, "default");
}

/** The type of a declared name, or of a pattern that takes a value apart. */
export function typeOfDeclared(file: File, node: Maybe<SyntaxNode>): Shape | undefined {
  const parent = node?.parent;
  if (!node || !parent) return undefined;
  if (node.nextSibling?.name === "TypeAnnotation") return typeNamed(file, node.nextSibling);
  return follow(file, node, () => {
    switch (parent.name) {
      case "ImportDeclaration":
      case "ImportGroup":
        return importedAs(file, node)?.type;
      case "VariableDeclaration":
        return typeOf(file, initialiserOf(node));
      case "FunctionDeclaration":
        return typeOfFunction(file, parent);
      case "InterfaceDeclaration":
        return typeNamed(file, parent);
      case "TypeAliasDeclaration":
        return typeNamed(file, partsOf(parent).at(-1));
      case "ForOfSpec":
        return typeOf(file, parent.getChild("of")?.nextSibling)?.element;
      case "ArrayPattern":
        return node.prevSibling?.name === "Spread"
          ? undefined
          : typeOfDeclared(file, parent)?.element;
      case "PatternProperty":
        return memberOf(typeOfDeclared(file, parent.parent), textOf(file, parent.firstChild))?.type;
      case "ParamList":
        return typeOfParameter(file, parent.parent!, node);
    }
  });
}

function typeOfParameter(file: File, callable: SyntaxNode, node: SyntaxNode): Shape | undefined {
  const parameter = expectedAt(file, callable)?.parameters?.[positionOf(node)];
  const definition = parameter?.name === "state" && definitionAround(file, callable);
  if (definition) return typeOfPlugin(file, definition).state;
  const guess = file.guesses && GUESSES.get(textOf(file, node));
  return parameter?.type ?? (guess ? coreType(file, guess) : undefined);
}

/** The object that is given to `definePlugin`, around a node. */
export function definitionAround(file: File, node: SyntaxNode): SyntaxNode | undefined {
  for (let each: SyntaxNode | null = node; each; each = each.parent) {
    if (calleeOf(file, each) === "definePlugin") return argumentsOf(each)[0];
  }
}

/** The parameter or field that an expression is given for. */
export function placeOf(file: File, node: SyntaxNode): { name: string; type?: Shape } | undefined {
  const property = node.name === "Property" ? node : node.parent;
  if (property?.name === "Property") {
    const owner = expectedAt(file, property.parent!);
    const name = wordOf(file, childrenOf(property)[0]);
    return memberOf(owner, name) ?? (owner && { name, type: owner.entry });
  }
  const parent = node.parent;
  if (parent?.name === "ArrayExpression") {
    return { name: "", type: expectedAt(file, parent)?.element };
  }
  if (parent?.name === "BinaryExpression" && /^[!=]==?$/.test(textOf(file, node.prevSibling))) {
    return { name: "", type: typeOf(file, parent.firstChild) };
  }
  if (parent?.name === "ArgList") return parameterOf(file, parent.parent!, positionOf(node));
}

/** The type that is wanted of an expression. */
export function expectedAt(file: File, node: SyntaxNode): Shape | undefined {
  return placeOf(file, node)?.type;
}

function parameterOf(file: File, call: SyntaxNode, position: number) {
  const name = calleeOf(file, call);
  const receiver = receiverOf(file, call);
  const taking = (type?: Shape) => ({ name: "", type: { parameters: [{ name: "", type }] } });
  if (receiver?.element && VISITS_ELEMENTS.test(name)) return taking(receiver.element);
  if (receiver?.name === "Game" && position === 1) {
    const subject = typeOf(file, argumentsOf(call)[0]);
    const payload = memberOf(subject, "payload")?.type;
    if (name === "on") return taking(payload);
    if (name === "emit") return { name: "payload", type: payload };
    if (name === "spawn") {
      const members = subject?.element?.members?.filter(({ name }) => !/^(id|removed)$/.test(name));
      return { name: "fields", type: { members, open: true } };
    }
  }
  return typeOf(file, call.firstChild)?.parameters?.[position];
}
