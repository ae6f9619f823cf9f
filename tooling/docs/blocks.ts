// Finds the fenced code in Markdown pages and in TSDoc comments.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../packages";

export interface Block {
  /** From the repository's root. */
  path: string;
  /** Of the opening fence. */
  line: number;
  language: string;
  /** What a first line such as `// task.js` calls it, without the ending. */
  name?: string | undefined;
  code: string;
}

/** Blocks that run together, in one folder: a page's, or those of one package's comments. */
export interface Page {
  name: string;
  blocks: Block[];
}

export interface Fault {
  block: Block;
  /** Within the block, from 1. */
  line?: number;
  fault: string;
}

export function describeFault({ block, line = 0, fault }: Fault): string {
  return `${block.path}:${block.line + line}: ${fault.trim().replaceAll("\n", "\n    ")}`;
}

const FENCED = /^( *)```(.*)\n([\s\S]*?)^\1```$/gm;
const COMMENT_MARGIN = /^ +\* ?/gm;

export function blocksIn(path: string, text: string): Block[] {
  const markdown = path.endsWith(".md") ? text : text.replace(COMMENT_MARGIN, "");
  return [...markdown.matchAll(FENCED)].map(({ index, 1: indent, 2: language, 3: code }) => ({
    path,
    line: markdown.slice(0, index).split("\n").length,
    language: language ?? "",
    name: /^ *\/\/ ([\w-]+)\.[jt]s\n/.exec(code ?? "")?.[1],
    code: (code ?? "").replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
}

/** The blocks of one file, given by its path from the repository's root. */
export function blocksOfPage(path: string): Block[] {
  return blocksIn(path, readFileSync(join(ROOT, path), "utf8"));
}

export function isScript({ language }: Block): boolean {
  return language === "ts" || language === "js";
}

export function allPages(): Page[] {
  const patterns = ["*.md", "packages/*/src/*.ts", ":!*.test.ts", ":!api", ":!*CHANGELOG.md"];
  const listing = ["ls-files", "--cached", "--others", "--exclude-standard", ...patterns];
  const pages = new Map<string, Block[]>();
  for (const path of execFileSync("git", listing, { cwd: ROOT, encoding: "utf8" }).split("\n")) {
    if (path === "" || !existsSync(join(ROOT, path))) continue;
    const name = path.replace(/(?<=\/src)\/.*\.ts$/, "");
    pages.set(name, [...(pages.get(name) ?? []), ...blocksOfPage(path)]);
  }
  return [...pages].flatMap(([name, blocks]) => (blocks.length > 0 ? { name, blocks } : []));
}
