// npm run fuzz -- TARGET [--minutes N] [--from CASE], or --case CASE to run one case again.
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { type FuzzResult, fuzzTargetNames, loadFuzzer } from "../tooling/fuzzing";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { minutes: { type: "string" }, from: { type: "string" }, case: { type: "string" } },
});
const [name = ""] = positionals;
if (!fuzzTargetNames().includes(name)) {
  console.error(`Name a target: ${fuzzTargetNames().join(", ")}.`);
  process.exit(2);
}

const { runCase } = await loadFuzzer(name);
const runningCase = new Uint32Array(new SharedArrayBuffer(4));
const watchdog = new Worker(new URL("../tooling/fuzz-watchdog.js", import.meta.url), {
  workerData: { name, runningCase },
  execArgv: [],
});

const shownFaults = new Set<string>();

/** Shows the first fault that comes from each place in the code. */
function show(number: number, { input, error }: FuzzResult): void {
  const text = (error instanceof Error && error.stack) || String(error);
  const place =
    text
      .match(/^ +at .*/gm)
      ?.slice(0, 2)
      .join() ?? text;
  if (shownFaults.has(place)) return;
  shownFaults.add(place);
  const path = join(tmpdir(), `plywise-fuzz-${name}-${number}`);
  writeFileSync(path, input);
  console.error(`${name} --case ${number}, saved as ${path}\n${text.slice(0, 2000)}\n`);
}

/** Time on the processor, so that a busy machine makes a run longer, not weaker. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const outcomes = { accepted: 0, refused: 0, fault: 0 };
const seconds = Number(values.minutes ?? 10) * 60;
let number = Number(values.case ?? values.from ?? 0);
do {
  Atomics.store(runningCase, 0, number);
  const result = await runCase(number);
  outcomes[result.outcome]++;
  if (result.outcome === "fault") show(number, result);
  // Streams and timers clean up only between turns of the event loop.
  if (++number % 64 === 0) await setImmediate();
} while (values.case === undefined && cpuSeconds() < seconds);
await watchdog.terminate();

const { accepted, refused, fault } = outcomes;
const { maxRSS } = process.resourceUsage();
console.log(
  `${name}: ${accepted + refused + fault} cases (${accepted} accepted, ${refused} refused, ` +
    `${fault} faults) in ${Math.round(cpuSeconds())} s of CPU ` +
    `and ${Math.round(maxRSS / 1024)} MB`,
);
process.exitCode = fault > 0 ? 1 : 0;
