import assert from "node:assert/strict";
import ts from "typescript";
import { guest, play, sandboxTest } from "../../../core/sandbox/harness.ts";
import { checker } from "./checker.ts";

/** TypeScript's library has these in files that are needed, and its text is never patched. */
const DEPRECATED = ["input", "lastMatch", "lastParen", "leftContext", "rightContext"]
  .map((name) => `RegExp.${name}`);
/** Each iterator brings its own. */
const ABSTRACT = ["next", "return", "throw"].map((name) => `Iterator.prototype.${name}`);

/** Each global that is declared, with its fields and those of its `prototype`. */
function declaredPaths(): string[] {
  checker.setFiles([{ file: "empty.ts", source: "" }]);
  const program = checker.service.getProgram();
  const types = program.getTypeChecker();
  const fieldsOf = (symbol, path) =>
    types.getTypeOfSymbol(symbol).getProperties().filter(({ name }) => /^[a-z]\w*$/i.test(name))
      .flatMap((field) =>
        field.name === "prototype" && !path.includes(".")
          ? fieldsOf(field, `${path}.prototype`).filter((each) => isMethod(field, each))
          : [`${path}.${field.name}`]
      );
  const isMethod = (prototype, path) =>
    types.getTypeOfSymbol(prototype).getProperty(path.split(".").at(-1)).flags &
    ts.SymbolFlags.Method;
  return types.getSymbolsInScope(program.getSourceFile("empty.ts"), ts.SymbolFlags.Value)
    .filter(({ name }) => /^\w+$/.test(name) && !/^(globalThis|Intl)$/.test(name))
    .flatMap((symbol) => [symbol.name, ...fieldsOf(symbol, symbol.name)]);
}

sandboxTest("the globals that are declared are those that the sandbox has", async (sandbox) => {
  const compare = `init() {
    const declared = ${JSON.stringify(declaredPaths())};
    const has = (path) => {
      const keys = path.split("."), last = keys.pop();
      return last in Object(keys.reduce((object, key) => object?.[key], globalThis));
    };
    const undeclared = Object.getOwnPropertyNames(globalThis).filter((n) => !declared.includes(n));
    throw new Error("<" + declared.filter((path) => !has(path)) + "|" + undeclared + ">");
  }`;
  const said = await play(sandbox, [guest("compare", compare)]).catch((error) => error.message);
  assert.equal(
    /<.*>/.exec(JSON.stringify(said))?.[0],
    `<${[...DEPRECATED, ...ABSTRACT]}|globalThis>`,
  );
});
