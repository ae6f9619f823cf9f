import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import type { Finished } from "./plywise-command";

export interface Where {
  folder: string;
  env?: NodeJS.ProcessEnv;
  /** A guard against hangs, not a measure. */
  mostMinutes?: number;
}

/** Runs a program to its end, with nothing on its standard input. */
export function runProgram(program: string, args: string[], where: Where): Promise<Finished> {
  const options = {
    cwd: where.folder,
    env: where.env,
    timeout: (where.mostMinutes ?? 5) * 60_000,
    maxBuffer: 2 ** 28,
  };
  return new Promise((resolve) => {
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      const status = error ? child.exitCode || null : 0;
      resolve({ status, stdout, stderr: stderr || (error?.message ?? "") });
    });
    child.stdin?.end();
  });
}

/** The standard output of a program that must succeed. */
export async function outputOf(program: string, args: string[], where: Where): Promise<string> {
  const { status, stdout, stderr } = await runProgram(program, args, where);
  if (status === 0) return stdout;
  throw new Error(`${program} ${args.join(" ")} failed in ${where.folder}:\n${stdout}${stderr}`);
}

/** Does the work for each item, for as many at a time as there are cores. */
export async function onAllCores<T>(
  items: readonly T[],
  work: (item: T) => Promise<void>,
): Promise<void> {
  const waiting = items.values();
  const lanes = Array.from({ length: availableParallelism() }, async () => {
    for (const item of waiting) await work(item);
  });
  await Promise.all(lanes);
}
