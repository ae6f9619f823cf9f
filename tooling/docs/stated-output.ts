// The outputs that an example states in its comments, and how to hold it to them.
import ts from "typescript";

export interface Stated {
  /** Within the block, from 1. */
  line: number;
  output: string;
}

/** Quotes and spaces do not count, and `...` stands for anything. */
export function fitsStated(stated: string, actual: string): boolean {
  const bare = (text: string): string => text.replace(/[\s"']/g, "");
  const parts = bare(stated)
    .split(/,?\.\.\.,?/)
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`).test(bare(actual));
}

/**
 * Passes what each `console.log(a, b); // output` and each top-level `value; // output` gives to
 * the global function `recordOutput`, under `label` and its line. Every line keeps its number.
 */
export function recordingOutputs(code: string, label: string): { code: string; stated: Stated[] } {
  const source = ts.createSourceFile("block.ts", code, ts.ScriptTarget.Latest, true);
  const stated: Stated[] = [];
  let rewritten = "";
  let copied = 0;

  function visit(node: ts.Node): void {
    const output = /^ *\/\/ (.*)/.exec(code.slice(node.end))?.[1];
    if (output !== undefined && ts.isExpressionStatement(node)) {
      const { expression } = node;
      const logged = /^console\.log(\(.*\))$/s.exec(expression.getText())?.[1];
      if (logged || node.parent === source) {
        const line = source.getLineAndCharacterOfPosition(node.end).line + 1;
        stated.push({ line, output });
        rewritten += code.slice(copied, expression.getStart());
        rewritten += `recordOutput("${label}:${line}")${logged ?? `(${expression.getText()})`}`;
        copied = expression.end;
        return;
      }
    }
    ts.forEachChild(node, visit);
  }

  visit(source);
  return { code: rewritten + code.slice(copied), stated };
}

/** What is wrong with the outputs that `run-modules.js` recorded for one block. */
export function wrongOutputs(
  stated: Stated[],
  label: string,
  recorded: Record<string, string>,
): { line: number; fault: string }[] {
  return stated.flatMap(({ line, output }) => {
    const actual = recorded[`${label}:${line}`];
    if (actual !== undefined && fitsStated(output, actual)) return [];
    return { line, fault: `states ${output}\nbut gives ${actual?.slice(0, 600) ?? "nothing"}` };
  });
}
