/** TypeScript's language service, over files that are held in memory. */
import ts from "typescript";
import { findImported } from "../../../core/data-files.ts";
import type { SourceFile } from "../../../core/guest.ts";

/** The text of each `.d.ts` file, by a path that starts with a slash, as no plugin's name can. */
export type Declarations = Readonly<Record<string, string>>;

const OPTIONS: ts.CompilerOptions = {
  // Not strict, so that a `null`, a bare `[]` or a parameter with no type may hold anything.
  strict: false,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  allowNonTsExtensions: true,
  allowJs: true,
  allowSyntheticDefaultImports: false,
  allowUnreachableCode: true,
  noEmit: true,
  noLib: true,
  skipLibCheck: true,
  types: [],
};

export function createService(declarations: Declarations) {
  let project: readonly SourceFile[] = [];
  let scripts = new Map<string, { source: string; version: number }>();
  let edition = 0;

  function setFiles(files: readonly SourceFile[]): void {
    const all = [
      ...Object.entries(declarations).map(([file, source]) => ({ file, source })),
      ...files,
    ];
    edition++;
    project = files;
    scripts = new Map(all.map(({ file, source }) => {
      const known = scripts.get(file);
      return [file, known?.source === source ? known : { source, version: edition }];
    }));
  }
  setFiles([]);

  const service = ts.createLanguageService({
    getCompilationSettings: () => OPTIONS,
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => "",
    getProjectVersion: () => `${edition}`,
    getScriptFileNames: () => [...scripts.keys()],
    // The sandbox reads each file as TypeScript, whatever its name.
    getScriptKind: () => ts.ScriptKind.TS,
    getScriptVersion: (file) => `${scripts.get(file)?.version}`,
    getScriptSnapshot(file) {
      const script = scripts.get(file);
      return script && ts.ScriptSnapshot.fromString(script.source);
    },
    useCaseSensitiveFileNames: () => true,
    fileExists: (file) => scripts.has(file),
    readFile: (file) => scripts.get(file)?.source,
    resolveModuleNameLiterals: (literals) =>
      literals.map(({ text }) => {
        const found = findImported(text, project);
        return {
          resolvedModule: found && { resolvedFileName: found.file, extension: ts.Extension.Ts },
        };
      }),
  });
  return { service, setFiles };
}
