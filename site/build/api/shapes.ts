/** Describes the compiler's types as the editor's shapes. */

import ts from "typescript";
import type { MemberOf, ShapeOf } from "../../manual/mod.ts";

/** An inferred type that is longer than this says less than its members do. */
const MAX_SIGNATURE_LETTERS = 140;

export function createDescriber(program: ts.Program) {
  const checker = program.getTypeChecker();
  const shapes: ShapeOf<number>[] = [];
  const seen = new Map<ts.Type, number>();
  const isOurs = (symbol?: ts.Symbol) =>
    !symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

  function docOf(symbol?: ts.Symbol): string | undefined {
    const text = ts.displayPartsToString(symbol?.getDocumentationComment(checker));
    return text.replace(/\{@link (\w+)\s*\}/g, "`$1`").replaceAll("\r", "") || undefined;
  }

  /** The index of a type's shape. A type with nothing to offer, such as `number`, has none. */
  function describe(given: ts.Type): number | undefined {
    const type = checker.getNonNullableType(checker.getBaseConstraintOfType(given) ?? given);
    if (seen.has(type)) return seen.get(type);
    const parts = type.isUnion() ? type.types : [type];
    const choices = parts.flatMap((part) => part.isStringLiteral() ? [part.value] : []);
    const objects = parts.filter(({ flags }) =>
      flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)
    );
    if (!choices.length && !objects.length) return undefined;

    const shape: ShapeOf<number> = choices.length ? { choices } : {};
    const index = shapes.push(shape) - 1;
    seen.set(type, index);
    const named = [type.aliasSymbol, type.getSymbol()]
      .find((symbol) => symbol && isOurs(symbol) && !symbol.name.startsWith("__"));
    if (named && /^[A-Z]/.test(named.name)) {
      shape.name = named.name;
      shape.doc = docOf(named);
    }
    for (const object of objects) fill(shape, object);
    return index;
  }

  function fill(shape: ShapeOf<number>, type: ts.Type): void {
    const element = checker.isArrayLikeType(type) && type.getNumberIndexType();
    if (element) {
      shape.element = describe(element) ?? shapes.push({}) - 1;
      return;
    }
    // Of a function's overloads, the last is the general one.
    const signature = type.getCallSignatures().at(-1);
    if (signature) {
      shape.parameters = signature.parameters
        .map((each) => ({ name: each.name, type: describe(checker.getTypeOfSymbol(each)) }));
      shape.returns = describe(signature.getReturnType());
    }
    const entry = type.getStringIndexType();
    if (entry) Object.assign(shape, { open: true, entry: describe(entry) });
    for (const property of type.getProperties().filter(isOurs)) {
      if (property.getJsDocTags().some(({ name }) => name === "internal")) continue;
      if (shape.members?.some(({ name }) => name === property.name)) continue;
      const member = describeMember(property);
      (shape.members ??= []).push(member);
    }
  }

  function describeMember(symbol: ts.Symbol): MemberOf<number> {
    const kind = kindOf(symbol);
    const type = kind === "type"
      ? checker.getDeclaredTypeOfSymbol(symbol)
      : checker.getTypeOfSymbol(symbol);
    const signature = kind === "type" ? "" : signatureOf(symbol, checker.getNonNullableType(type));
    return { name: symbol.name, kind, signature, doc: docOf(symbol), type: describe(type) };
  }

  /** As the source writes it where it does, as that is what its author meant people to read. */
  function signatureOf(symbol: ts.Symbol, type: ts.Type): string {
    const node = type.getCallSignatures().length > 1
      ? type.getCallSignatures().at(-1)?.declaration
      : symbol.declarations?.[0];
    const optional = symbol.flags & ts.SymbolFlags.Optional ? "?" : "";
    const written = (part: ts.Node) =>
      part.getText().replace(/\s+/g, " ").replace(/readonly /g, "");
    if (node && ts.isFunctionLike(node)) {
      const call = `${optional}(${node.parameters.map(written).join(", ")})`;
      return node.type ? `${call}: ${written(node.type)}` : call;
    }
    const text = node && ts.isPropertySignature(node) && node.type
      ? written(node.type)
      : checker.typeToString(type);
    return `${optional}: ${text.length > MAX_SIGNATURE_LETTERS ? "object" : text}`;
  }

  return { shapes, describe, describeMember, docOf };
}

function kindOf({ flags }: ts.Symbol): MemberOf<number>["kind"] {
  if (flags & ts.SymbolFlags.Method) return "method";
  if (flags & ts.SymbolFlags.Function) return "function";
  if (flags & ts.SymbolFlags.Variable) return "constant";
  return flags & ts.SymbolFlags.Property ? "property" : "type";
}
