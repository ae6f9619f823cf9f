// One worker, one job at a time. An idle worker is kept, and with it the endgame tables.
import type * as jobs from "./jobs";

type Jobs = typeof jobs;

let worker: Worker | undefined;
let isBusy = false;

/** A search cannot hear a message, so a job is stopped by ending its worker. It never settles. */
export function stopJob(): void {
  if (!isBusy || !worker) return;
  worker.onmessage = null;
  worker.terminate();
  worker = undefined;
  isBusy = false;
}

/** Runs a job in place of the one before. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  onUpdate: Parameters<Jobs[Name]>[1],
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  stopJob();
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const running = worker;
  isBusy = true;
  running.postMessage([name, input]);
  return new Promise((resolve, reject) => {
    running.onerror = ({ message }) => reject(new Error(message ?? "The worker could not start."));
    running.onmessage = ({ data: [kind, value] }) => {
      isBusy = kind === "update";
      if (kind === "update") onUpdate(value as never);
      else if (kind === "result") resolve(value);
      else reject(new Error(value));
    };
  });
}
