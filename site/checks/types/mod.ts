/**
 * The type checker, for the Workshop and `dino check`. It is a megabyte, so import it only lazily
 * or in a worker.
 * @module
 */
import type ts from "typescript";
import type { SourceFile } from "../../../core/guest.ts";
import type { SourceFinding } from "../source/mod.ts";
import { findMistakes } from "./findings.ts";
import { createService, type Declarations } from "./service.ts";

export type { Declarations };

export interface TypeChecker {
  /** Replaces the files. They import each other as they would in the sandbox. */
  setFiles(files: readonly SourceFile[]): void;
  /**
   * The mistakes in one of those files, from the top down. Syntax errors are left to the sandbox.
   * `own` names the files of its project, if there are others that it could import.
   */
  findings(file: string, own?: readonly string[]): SourceFinding[];
  /** For completion, hover and rename. It knows each file by its plain name, such as `coins.ts`. */
  readonly service: ts.LanguageService;
}

export function createTypeChecker(declarations: Declarations): TypeChecker {
  const { service, setFiles } = createService(declarations);
  return { service, setFiles, findings: (file, own) => findMistakes(service, file, own) };
}

/** For those who read the trees and types that `service` gives. */
export { default as ts } from "typescript";
