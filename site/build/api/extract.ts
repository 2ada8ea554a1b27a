/** Reads the API from the source: types and comments by the compiler, manifests by running them. */

import { join } from "node:path";
import { runInNewContext } from "node:vm";
import ts from "typescript";
import type { Plugin } from "../../../core/mod.ts";
import type * as Catalogue from "../../../plugins/mod.ts";
import { type ApiJson, describeKnob, type MemberOf, memberOf } from "../../manual/mod.ts";
import { BuildError } from "../app.ts";
import { bundleText } from "../bundler.ts";
import { importableModules } from "../modules.ts";
import { writeReference } from "./reference.ts";
import { createDescriber } from "./shapes.ts";

export async function extractApi(root: string): Promise<{ api: ApiJson; reference: string }> {
  const { PLUGINS, REMIXABLE, loadPlugin } = await loadCatalogue(root);
  const plugins = new Map<string, Plugin>();
  for (const name of Object.keys(PLUGINS)) plugins.set(`dino/${name}`, await loadPlugin(name));

  const entries = [...importableModules(root)].map(([specifier, path]) => ({
    specifier,
    file: join(root, path),
  }));
  const program = ts.createProgram(entries.map(({ file }) => file), {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.es2023.d.ts"],
    types: [],
    paths: Object.fromEntries(entries.map(({ specifier, file }) => [specifier, [file]])),
  });
  const checker = program.getTypeChecker();
  const { shapes, describe, describeMember, docOf } = createDescriber(program);
  const add = (shape: ApiJson["shapes"][number]) => shapes.push(shape) - 1;
  const inside = (index: number | undefined, name: string) =>
    index === undefined ? undefined : memberOf(shapes[index], name);

  function describePlugin(symbol: ts.Symbol, plugin: Plugin): MemberOf<number> {
    const [stateType] = typeArgumentsOf(checker.getTypeOfSymbol(symbol));
    const state = stateType && describe(stateType);
    const tuning = inside(state, "tuning");
    if (tuning) {
      const members = Object.entries(plugin.tuning ?? {}).map(([name, knob]): MemberOf<number> => ({
        name,
        kind: "property",
        signature: "choices" in knob ? ": string" : ": number",
        doc: describeKnob(knob),
        type: "choices" in knob ? add({ choices: [...knob.choices] }) : undefined,
      }));
      // A game also names this type itself, and its keys are documented only by their knobs.
      const keys = (each: MemberOf<number>[] = []) => each.map(({ name }) => name).join();
      for (const shape of shapes) {
        if (members.length && keys(shape.members) === keys(members)) shape.members = members;
      }
      Object.assign(tuning, { signature: ": Tuning", type: add({ members }) });
    }
    const type = add({ state, actions: Object.keys(plugin.actions ?? {}), open: true });
    return {
      name: "default",
      kind: "constant",
      signature: ": Plugin",
      doc: plugin.description,
      type,
    };
  }

  function typeArgumentsOf(type: ts.Type): readonly ts.Type[] {
    const isReference = (type: ts.Type): type is ts.TypeReference => "target" in type;
    return isReference(type) ? checker.getTypeArguments(type) : [];
  }

  const modules: ApiJson["modules"] = {};
  for (const { specifier, file } of entries) {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new BuildError(`Cannot describe "${specifier}": ${file} is not a module.`);
    const plugin = plugins.get(specifier);
    const members = checker.getExportsOfModule(module).map((symbol) => {
      if (plugin && symbol.name === "default") return describePlugin(symbol, plugin);
      const isAlias = symbol.flags & ts.SymbolFlags.Alias;
      return {
        ...describeMember(isAlias ? checker.getAliasedSymbol(symbol) : symbol),
        name: symbol.name,
      };
    });
    modules[specifier] = add({ doc: plugin?.description ?? docOf(module), members });
  }

  // A definition's actions are keyed by a type parameter, which hides what each one holds.
  const [definition] = shapes[inside(modules.dino, "definePlugin")!.type!].parameters!;
  inside(definition.type, "actions")!.type =
    inside(inside(modules.dino, "Plugin")!.type, "actions")!.type;

  const api = { shapes, modules, examples: REMIXABLE.map((name) => `dino/${name}`) };
  return { api, reference: writeReference(api, plugins) };
}

/** Bundled and not imported, so that it is this project's, and as it is now. */
async function loadCatalogue(root: string): Promise<typeof Catalogue> {
  const code = await bundleText(root, "plugins/mod.ts", {
    format: "iife",
    globalName: "catalogue",
  });
  return runInNewContext(`${code};catalogue`);
}
