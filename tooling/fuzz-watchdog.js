// A thread beside the fuzzer, which ends the process when one case takes too long or too much.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";

const TICKS_A_SECOND = 10;
const MOST_BUSY_SECONDS = 10;
const MOST_WAITING_SECONDS = 120;
const MOST_MEGABYTES = 1024;

/** @type {{ name: string, runningCase: Uint32Array }} */
const { name, runningCase } = workerData;
let watched = { number: -1, since: process.cpuUsage(), ticks: 0 };

/** @param {string} fault */
function stop(fault) {
  writeSync(2, `${name} --case ${watched.number} ${fault}\n`);
  process.kill(process.pid, "SIGKILL");
}

setInterval(() => {
  const number = Atomics.load(runningCase, 0);
  if (number !== watched.number) watched = { number, since: process.cpuUsage(), ticks: 0 };
  // Neither measure runs on while the process is suspended.
  if (process.cpuUsage(watched.since).user > MOST_BUSY_SECONDS * 1e6) stop("runs too long");
  if (++watched.ticks > MOST_WAITING_SECONDS * TICKS_A_SECOND) stop("waits for ever");
  if (process.memoryUsage.rss() > MOST_MEGABYTES * 2 ** 20) stop("takes too much memory");
}, 1000 / TICKS_A_SECOND);
