import { type Background, startProcess, startRedis } from "@plywise/tooling/background";
import { reportSkipped } from "@plywise/tooling/benchmarking";
import { findProgram } from "@plywise/tooling/machine";
import { PLYWISE } from "@plywise/tooling/plywise-command";

export function startPlywise(args: string[]): Background {
  return startProcess((kill) => process.once("exit", kill), process.execPath, [PLYWISE, ...args]);
}

/** Calls `measure` with the URL of a new server that has one worker of two threads. */
export async function withQueue(
  workerFlags: string[],
  measure: (url: string) => Promise<void>,
): Promise<void> {
  const program = findProgram("redis-server");
  if (!program) return reportSkipped("queue", "Redis (on Debian: apt-get install redis-server)");
  const server = await startRedis((cleanUp) => process.once("exit", cleanUp), program);
  const worker = startPlywise(["worker", "--queue", server.url, "--threads", "2", ...workerFlags]);
  try {
    await worker.says("is ready");
    await measure(server.url);
  } finally {
    await worker.kill("SIGTERM");
    await server.kill("SIGTERM");
  }
}
