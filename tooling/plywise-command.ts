import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The built command's script. */
export const PLYWISE: string = fileURLToPath(
  new URL("../packages/cli/bin/plywise.js", import.meta.url),
);

export interface Finished {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command to its end, as a user's shell would. */
export function plywise(
  args: string[],
  options: { input?: string | Uint8Array; env?: NodeJS.ProcessEnv } = {},
): Finished {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PLYWISE, ...args], {
    input: options.input ?? "",
    env: { ...process.env, ...options.env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** The values of output that has one line of JSON each. */
export function jsonLines(stdout: string): unknown[] {
  return stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
