// An example in a TSDoc comment leaves out its imports. This works them out.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { PACKAGES, publicEntries, ROOT } from "../packages";
import type { Block } from "./blocks";

/** A module, and the names that it exports. */
export type Exporter = [specifier: string, names: Set<string>];

const GIVEN_FOLDER = join(ROOT, "tooling/docs/given");
const GIVEN: Exporter[] = readdirSync(GIVEN_FOLDER).map((file) => [
  join(GIVEN_FOLDER, file),
  new Set([file.replace(".js", "")]),
]);

export function exportersOfPackages(): Exporter[] {
  const entries = PACKAGES.flatMap(publicEntries);
  const program = ts.createProgram(
    entries.map(({ types }) => types),
    { noLib: true, types: [], moduleResolution: ts.ModuleResolutionKind.Bundler },
  );
  const checker = program.getTypeChecker();
  return entries.map(({ specifier, types }) => {
    const source = program.getSourceFile(types);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${types} is missing: npm run build`);
    return [specifier, new Set(checker.getExportsOfModule(module).map(({ name }) => name))];
  });
}

/** The names that the code uses and declares nowhere. */
function freeNames(code: string): string[] {
  const used = new Set<string>();
  const declared = new Set<string>();
  function visit(node: ts.Node): void {
    if (ts.isIdentifier(node)) {
      const { parent } = node;
      const isName = "name" in parent && parent.name === node;
      if (!isName || ts.isShorthandPropertyAssignment(parent)) used.add(node.text);
      else if (!ts.isPropertyAccessExpression(parent) && !ts.isPropertyAssignment(parent)) {
        declared.add(node.text);
      }
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile("block.ts", code, ts.ScriptTarget.Latest, true));
  return [...used].filter((name) => !declared.has(name));
}

/** One line of imports. A name is sought in the comment's own entry point first. */
export function impliedImports({ path, code }: Block, exporters: Exporter[]): string {
  const main = `@plywise/${path.split("/")[1]}`;
  const own = /\bnode\b/.test(path) ? [`${main}/node`, main] : [main, `${main}/node`];
  const inOrder = [
    ...own.flatMap((wanted) => exporters.filter(([specifier]) => specifier === wanted)),
    ...GIVEN,
    ...exporters,
  ];
  return freeNames(code)
    .flatMap((name) => {
      const specifier = inOrder.find(([, names]) => names.has(name))?.[0];
      return specifier ? `import { ${name} } from ${JSON.stringify(specifier)};` : [];
    })
    .join("");
}
