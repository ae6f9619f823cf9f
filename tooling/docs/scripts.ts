// Runs and type-checks a page's JavaScript and TypeScript.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "../packages";
import { runProgram } from "../run-program";
import { type Block, type Fault, isScript } from "./blocks";
import { type Exporter, impliedImports } from "./implied-imports";
import type { Stage } from "./stage";
import { recordingOutputs, type Stated, wrongOutputs } from "./stated-output";
import { READERS_OPTIONS, typeErrors } from "./type-errors";

/** A block, saved as `NAME.js` to run and, if it is TypeScript, as `NAME.ts` to check. */
export interface Script {
  block: Block;
  name: string;
  /** The path of `NAME.ts`. */
  source: string;
  stated: Stated[];
}

export interface SaveOptions {
  /** Where the examples in comments find the names that they do not import. */
  exporters?: Exporter[];
  commonJs?: boolean;
}

export function saveScripts(blocks: Block[], stage: Stage, options: SaveOptions): Script[] {
  const { exporters, commonJs } = options;
  const module = commonJs ? ts.ModuleKind.CommonJS : ts.ModuleKind.ES2022;
  const compilerOptions = { ...READERS_OPTIONS, module };
  const named = blocks
    .filter(isScript)
    .map((block, index) => ({ block, name: block.name ?? `block-${index}` }));
  const siblings = named.map(
    ({ block, name }): Exporter => [
      `./${name}.js`,
      new Set(block.code.match(/(?<=^export const )\w+/gm)),
    ],
  );
  return named.map(({ block, name }) => {
    const inComment = exporters && !block.path.endsWith(".md");
    const imports = inComment ? impliedImports(block, [...siblings, ...exporters]) : "";
    const source = join(stage.folder, `${name}.ts`);
    if (block.language === "ts") writeFileSync(source, imports + block.code);
    const { code, stated } = recordingOutputs(imports + stage.adapt(block.code), name);
    const { outputText } = ts.transpileModule(code, { compilerOptions });
    writeFileSync(join(stage.folder, `${name}.js`), outputText);
    return { block, name, source, stated };
  });
}

/** Runs them in one process, so that a kernel or a table is made once for a page. */
export async function runScripts(scripts: Script[], stage: Stage): Promise<Fault[]> {
  if (!scripts[0]) return [];
  const { status, stderr } = await runProgram(
    process.execPath,
    [join(ROOT, "tooling/docs/run-modules.js"), ...scripts.map(({ name }) => `${name}.js`)],
    stage,
  );
  if (status !== 0) return [{ block: scripts[0].block, fault: `here or below: ${stderr}` }];
  const { recorded, thrown } = JSON.parse(readFileSync(join(stage.folder, "outputs.json"), "utf8"));
  return scripts.flatMap(({ block, name, stated }) => {
    const error = thrown[`${name}.js`];
    const faults = error ? [{ fault: `throws ${error}` }] : wrongOutputs(stated, name, recorded);
    return faults.map((fault) => ({ block, ...fault }));
  });
}

export function typeCheck(scripts: Script[]): Fault[] {
  const typed = scripts.filter(({ block }) => block.language === "ts");
  const errors = typeErrors(
    typed.map(({ source }) => source),
    { allowJs: true },
  );
  return typed.flatMap(({ block, source }) =>
    errors
      .filter(({ file }) => file === source)
      .map(({ line, message }) => ({ block, line, fault: message })),
  );
}
