import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "../packages";

export interface Diagnostic {
  file: string;
  line: number;
  message: string;
}

/** Plain `strict`, as most readers have it. */
export const READERS_OPTIONS: ts.CompilerOptions = {
  strict: true,
  esModuleInterop: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ES2022,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  lib: ["es2023", "dom", "dom.iterable", "dom.asynciterable"].map((name) => `lib.${name}.d.ts`),
  types: ["node"],
  typeRoots: [join(ROOT, "node_modules/@types")],
};

/** Parsing the standard library and Node's types is most of a small program's cost. */
const sharedSources = new Map<string, ts.SourceFile | undefined>();
const SHARED = /\/node_modules\/(typescript|@types\/node|undici-types)\//;

function hostFor(options: ts.CompilerOptions): ts.CompilerHost {
  const host = ts.createCompilerHost(options);
  return {
    ...host,
    getSourceFile(path, ...rest) {
      if (!SHARED.test(path)) return host.getSourceFile(path, ...rest);
      const key = `${options.module} ${path}`;
      if (!sharedSources.has(key)) sharedSources.set(key, host.getSourceFile(path, ...rest));
      return sharedSources.get(key);
    },
  };
}

/** The errors in the files, and in any installed Plywise declarations that they reach. */
export function typeErrors(files: string[], changes: ts.CompilerOptions = {}): Diagnostic[] {
  const options = { ...READERS_OPTIONS, ...changes };
  const program = ts.createProgram(files, options, hostFor(options));
  const isChecked = ({ fileName }: ts.SourceFile): boolean =>
    files.includes(fileName) || /\/@plywise\/[^/]+\/dist\//.test(fileName);
  return program
    .getSourceFiles()
    .filter(isChecked)
    .flatMap((source) =>
      [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
        ({ start = 0, messageText }) => ({
          file: source.fileName,
          line: source.getLineAndCharacterOfPosition(start).line + 1,
          message: ts.flattenDiagnosticMessageText(messageText, "\n"),
        }),
      ),
    );
}
