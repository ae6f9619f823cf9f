import { type Background, type OnEnd, startProcess, startRedis } from "@plywise/tooling/background";
import { reportSkipped } from "@plywise/tooling/benchmarking";
import { findProgram } from "@plywise/tooling/machine";
import { PLYWISE } from "@plywise/tooling/plywise-command";

const cleanUps: (() => void)[] = [];
const atExit: OnEnd = (cleanUp) => void cleanUps.push(cleanUp);
process.once("exit", () => {
  for (const cleanUp of cleanUps) cleanUp();
});

export function startPlywise(args: string[]): Background {
  return startProcess(atExit, process.execPath, [PLYWISE, ...args]);
}

/** Calls `measure` with the URL of a new server that has one worker of two threads. */
export async function withQueue(
  workerFlags: string[],
  measure: (url: string, worker: Background) => Promise<void>,
): Promise<void> {
  const program = findProgram("redis-server");
  if (!program) return reportSkipped("queue", "Redis (on Debian: apt-get install redis-server)");
  const server = await startRedis(atExit, program);
  const worker = startPlywise(["worker", "--queue", server.url, "--threads", "2", ...workerFlags]);
  try {
    await worker.says("is ready");
    await measure(server.url, worker);
  } finally {
    await worker.kill("SIGTERM");
    await server.kill("SIGTERM");
  }
}
