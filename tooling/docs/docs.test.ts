import { expect, test } from "vitest";
import { blocksIn } from "./blocks";
import { commandsOf } from "./commands";
import { fitsStated, recordingOutputs, wrongOutputs } from "./stated-output";

test("blocks are found in lists and in comments, with their lines", () => {
  expect(blocksIn("a.md", "- Item\n\n  ```js\n  a();\n  ```\n")).toEqual([
    { path: "a.md", line: 3, language: "js", code: "a();\n" },
  ]);
  expect(blocksIn("a.ts", "/**\n *\n * ```ts\n * if (a)\n *   b();\n * ```\n */\n")).toEqual([
    { path: "a.ts", line: 3, language: "ts", code: "if (a)\n  b();\n" },
  ]);
});

test.each([
  ['{ best: "Ra6", mate: 2 }', "{\n  best: 'Ra6',\n  mate: 2\n}", true],
  ["[1, ..., 4]", "[ 1, 2, 3, 4 ]", true],
  ["0.15...", "0.1549", true],
  ["0.15", "0.1549", false],
  ["0.15", "0015", false],
  ["Ra8+", "Ra8", false],
])("%s fits %j: %s", (stated, actual, fits) => {
  expect(fitsStated(stated, actual)).toBe(fits);
});

test("only logs and top-level values state an output", () => {
  const code =
    "const a = 1; // prose\na + 1; // 2\nif (a) {\n  b(); // prose\n  console.log(a, 0); // 1 0\n}";
  expect(recordingOutputs(code, "x").stated).toEqual([
    { line: 2, output: "2" },
    { line: 5, output: "1 0" },
  ]);
});

test("an output that differs or never comes is a fault", () => {
  const stated = [1, 2, 3].map((line) => ({ line, output: "1" }));
  expect(wrongOutputs(stated, "x", { "x:1": "1", "x:2": "2" }).map(({ line }) => line)).toEqual([
    2, 3,
  ]);
});

test("a console block pairs each command with its output", () => {
  expect(commandsOf({ language: "console", code: "$ a \\\n b\n1\n2\n$ c\n" })).toMatchObject([
    { text: "a  b", output: "1\n2\n" },
    { text: "c", output: "" },
  ]);
});
