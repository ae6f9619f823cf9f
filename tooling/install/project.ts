// An empty project that installs a package as its README says.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Block } from "../docs/blocks";
import { outputOf } from "../run-program";
import type { Tarball } from "./tarballs";

/** Flags for an install that asks the registry no more than it must. */
export const QUIET_INSTALL: string[] = ["install", "--prefer-offline", "--no-audit", "--no-fund"];

function namesInInstallLine(readme: Block[]): string[] {
  for (const { code } of readme) {
    const names = /^npm install (?:--global )?([^#\n]+)/m.exec(code)?.[1];
    if (names) return names.trim().split(" ");
  }
  throw new Error("The README has no install line");
}

export async function installProject(
  folder: string,
  readme: Block[],
  tarballs: Tarball[],
): Promise<void> {
  const overrides = Object.fromEntries(
    tarballs.map(({ manifest, path }) => [manifest.name, `file:${path}`]),
  );
  const dependencies = Object.fromEntries(
    namesInInstallLine(readme).map((name) => [name, overrides[name] ?? "*"]),
  );
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ dependencies, overrides }));
  // With nothing hoisted, a dependency that was not declared is not found by luck.
  await outputOf("npm", [...QUIET_INSTALL, "--install-strategy=nested"], {
    folder,
    mostMinutes: 10,
  });
}
